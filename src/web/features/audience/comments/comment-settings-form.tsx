import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Answer } from '#contract/api.ts';
import { commentSettingsForm } from '#contract/calls/comments.ts';
import { t } from '#contract/messages.ts';
import { paragraphsIn } from '#contract/plain-text.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SaveBar } from '#web/shared/forms/save-bar.tsx';
import { typedNumber } from '#web/shared/forms/typed-number.ts';
import { useGuardedSave } from '#web/shared/forms/use-guarded-save.ts';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

type Stored = Answer<'GET /site/comments'>;

const { firstFew, closeAfterDays } = commentSettingsForm.shape;
const schema = commentSettingsForm.extend({
  firstFew: z.string().transform(typedNumber).pipe(firstFew),
  closeAfterDays: z.string().transform(typedNumber).pipe(closeAfterDays),
  listedWords: z.string().transform(paragraphsIn),
});

function inForm({ version, ...stored }: Stored): { values: z.input<typeof schema>; version: string } {
  const typed = {
    firstFew: String(stored.firstFew),
    closeAfterDays: String(stored.closeAfterDays),
    listedWords: stored.listedWords.join('\n'),
  };
  return { values: { ...stored, ...typed }, version };
}

export function CommentSettingsForm({ stored }: { stored: Stored }): ReactNode {
  const { values, version } = inForm(stored);
  const form = useZodForm(schema, values);
  const guarded = useGuardedSave(form, { version, read: () => api('GET /site/comments').then(inForm) });

  function save(settings: z.output<typeof schema>): Promise<void> {
    return guarded((seenVersion) =>
      api('PATCH /site/comments', { body: { ...settings, seenVersion } }).then(inForm),
    );
  }

  return (
    <KeptForm subject="comment-settings" form={form} onSubmit={save}>
      <DeskSection
        title={t('Under stories')}
        note={t('Each story can differ. Switching off hides, and deletes nothing.')}
      >
        <Checkbox label={t('Take comments')} defaultChecked={values.isOn} {...form.register('isOn')} />
        <Checkbox
          label={t('Take star ratings and reviews')}
          defaultChecked={values.showsRatings}
          {...form.register('showsRatings')}
        />
      </DeskSection>
      <DeskSection title={t('Who and when')} note={t('Whoever can read a story can read its comments.')}>
        <Select label={t('Who may comment')} defaultValue={values.who} {...form.register('who')}>
          <option value="verified">{t('Any reader with a verified address')}</option>
          <option value="paying">{t('Only readers who pay')}</option>
        </Select>
        <TextField
          label={t('Days until comments close')}
          hint={t(
            'Counted from a story’s date, so older stories are closed from the start. With 0 they never close.',
          )}
          inputMode="numeric"
          controlClassName="max-w-28"
          defaultValue={values.closeAfterDays}
          {...form.register('closeAfterDays')}
        />
      </DeskSection>
      <DeskSection
        title={t('Approval')}
        note={t('A comment that waits is seen only by its writer and the moderators.')}
      >
        <Select
          label={t('Which comments wait for a moderator')}
          defaultValue={values.approval}
          {...form.register('approval')}
        >
          <option value="newcomers">{t('A newcomer’s first few')}</option>
          <option value="all">{t('All comments')}</option>
          <option value="none">{t('Only those with a link, a repeat or a listed word')}</option>
        </Select>
        <TextField
          label={t('Approved comments until a newcomer is trusted')}
          inputMode="numeric"
          controlClassName="max-w-28"
          defaultValue={values.firstFew}
          {...form.register('firstFew')}
        />
        <TextArea
          label={t('Listed words')}
          hint={t('One word or phrase on each line. A comment that holds one waits.')}
          rows={5}
          defaultValue={values.listedWords}
          {...form.register('listedWords')}
        />
      </DeskSection>
      <SaveBar label={t('Save')} isDirty={form.formState.isDirty} />
    </KeptForm>
  );
}
