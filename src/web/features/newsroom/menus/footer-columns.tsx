import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { limits } from '#contract/limits.ts';
import { standardFooter } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { isEqual } from '#web/shared/forms/merge-edits.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { LinkList, type MenuProps } from './link-list.tsx';
import { RowControls } from './row-controls.tsx';

export function FooterColumns({ form, offered }: MenuProps): ReactNode {
  const standard = standardFooter(useSite().footerPages);
  const list = useFieldArray({ control: form.control, name: 'footer' });
  const typed = useWatch({ control: form.control, name: 'footer' });
  return (
    <DeskSection
      title={t('Footer')}
      note={t('Columns of links. Until you change them, they follow the standard pages that have text.')}
    >
      {list.fields.map(({ id, heading }, index) => {
        const name = typed[index]?.heading || t('this column');
        return (
          <div
            key={id}
            data-row
            role="group"
            aria-label={name}
            className="flex flex-col gap-4 border-b border-ink pb-5"
          >
            <TextField
              label={t('Heading')}
              autoComplete="off"
              controlClassName="min-w-0 font-semibold"
              action={<RowControls name={name} index={index} list={list} />}
              defaultValue={heading}
              {...form.register(`footer.${index}.heading`)}
            />
            <div className="border-s-2 ps-4">
              <LinkList form={form} offered={offered} name={`footer.${index}.links`} />
            </div>
          </div>
        );
      })}
      <div data-row className="flex flex-wrap gap-x-5 gap-y-2">
        {list.fields.length < limits.footerColumns && (
          <Button variant="secondary" size="small" onClick={() => list.append({ heading: '', links: [] })}>
            {t('Add column')}
          </Button>
        )}
        {!isEqual(typed, standard) && (
          <Button variant="text" size="small" onClick={() => list.replace(standard)}>
            {t('Use the standard footer')}
          </Button>
        )}
      </div>
    </DeskSection>
  );
}
