import { type ChangeEvent, type ReactNode, useId } from 'react';
import { useFieldArray, type UseFormReturn, useWatch } from 'react-hook-form';
import type { MenuLink } from '#contract/calls/menus.ts';
import { limits } from '#contract/limits.ts';
import { pageNamedBy } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { isEqual } from '#web/shared/forms/merge-edits.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import type { MenuValues } from './menu-values.ts';
import { RowControls } from './row-controls.tsx';

export interface MenuProps {
  form: UseFormReturn<MenuValues>;
  /** The standard links, the public pages and the sections, which a link's field offers. */
  offered: MenuLink[];
}

interface LinkListProps extends MenuProps {
  name: 'bar' | 'header' | `footer.${number}.links`;
  /** What the list can be set back to. */
  standard?: MenuLink[];
}

export function LinkList({ form, offered, name, standard }: LinkListProps): ReactNode {
  const list = useFieldArray({ control: form.control, name });
  const typed = useWatch({ control: form.control, name }) as MenuLink[] | undefined;
  const offers = useId();

  function nameAfterTarget(index: number, to: string): void {
    const label = `${name}.${index}.label` as const;
    const known = offered.find((link) => link.to === to);
    if (known && !form.getValues(label)) form.setValue(label, known.label, { shouldDirty: true });
  }

  function isHidden(to = ''): boolean {
    const slug = pageNamedBy(to);
    return slug !== undefined && !offered.some((link) => pageNamedBy(link.to) === slug);
  }

  return (
    <div>
      <ul className="divide-y">
        {list.fields.map(({ id, to, label }, index) => (
          <li key={id} data-row className="flex flex-wrap items-start gap-x-3 gap-y-2 py-3 first:pt-0">
            <TextField
              label={t('Link')}
              hint={
                isHidden(typed?.[index]?.to) ? t('Readers see it only while this page is public.') : undefined
              }
              inputMode="url"
              list={offers}
              autoComplete="off"
              className="min-w-0 grow basis-full sm:basis-48"
              defaultValue={to}
              {...form.register(`${name}.${index}.to`, {
                onChange: ({ target }: ChangeEvent<HTMLInputElement>) => nameAfterTarget(index, target.value),
              })}
            />
            <TextField
              label={t('Label')}
              autoComplete="off"
              className="min-w-0 grow basis-32 sm:basis-48"
              defaultValue={label}
              {...form.register(`${name}.${index}.label`)}
            />
            <div className="ms-auto mt-6.5">
              <RowControls name={typed?.[index]?.label || t('this link')} index={index} list={list} />
            </div>
          </li>
        ))}
      </ul>
      <datalist id={offers}>
        {offered.map(({ to, label }) => (
          <option key={to} value={to}>
            {label}
          </option>
        ))}
      </datalist>
      <div data-row className="flex flex-wrap gap-x-5 gap-y-2">
        {list.fields.length < limits.menuLinks && (
          <Button
            variant="secondary"
            size="small"
            onClick={() =>
              list.append({ to: '', label: '' }, { focusName: `${name}.${list.fields.length}.to` })
            }
          >
            {t('Add link')}
          </Button>
        )}
        {standard && !isEqual(typed, standard) && (
          <Button variant="text" size="small" onClick={() => list.replace(standard)}>
            {t('Use the standard links')}
          </Button>
        )}
      </div>
    </div>
  );
}
