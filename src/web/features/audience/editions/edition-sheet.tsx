import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { EditionChoices } from '#contract/calls/editions.ts';
import { t } from '#contract/messages.ts';
import { BodyField } from '#web/features/base/markup/body-field.tsx';
import { BareLine } from '#web/features/newsroom/story-editor/set-line.tsx';
import { RecipientFields } from '#web/shared/desk/recipient-fields.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { EditionStories } from './edition-stories.tsx';
import type { Writing } from './use-writing.ts';

export function EditionSheet({ writing, choices }: { writing: Writing; choices: EditionChoices }): ReactNode {
  const { form, edition } = writing;
  const [listId, part, sponsorId] = useWatch({
    control: form.control,
    name: ['listId', 'part', 'sponsorId'],
  });
  const isBooked = choices.sponsors.some(({ _id }) => _id === sponsorId);
  return (
    <>
      <div className="mb-6 grid gap-3 border-b pb-6 sm:grid-cols-2">
        <RecipientFields
          choices={choices}
          value={{ listId, part }}
          onChange={(to) => {
            form.setValue('listId', to.listId);
            form.setValue('part', to.part);
          }}
        />
      </div>
      <BareLine
        form={form}
        name="subject"
        label={t('Subject')}
        autoFocus={edition.subject === ''}
        className="headline py-1 text-[1.875rem] leading-[1.08] text-wrap placeholder:text-edge! md:text-[2.5rem]"
      />
      <BareLine
        form={form}
        name="preview"
        label={t('Preview line')}
        placeholder={t('Add a preview line, which mailboxes show after the subject')}
        className="standfirst mt-2 text-lg"
      />
      <BodyField
        form={form}
        name="body"
        label={t('Text')}
        placeholder={t('Write to your readers, or type / for a block…')}
        offersCut
        isPage
      />
      <EditionStories writing={writing} />
      {(choices.sponsors.length > 0 || sponsorId) && (
        <Select
          label={t('Sponsor')}
          hint={t('Paying readers see no sponsor, as on the site.')}
          placeholder={t('No sponsor')}
          className="mt-8"
          value={sponsorId ?? ''}
          onChange={({ target }) => form.setValue('sponsorId', target.value || null)}
        >
          {sponsorId && !isBooked && (
            <option value={sponsorId}>{t('A sponsor whose booking has ended')}</option>
          )}
          {choices.sponsors.map(({ _id, name }) => (
            <option key={_id} value={_id}>
              {name}
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
