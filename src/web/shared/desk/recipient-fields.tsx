import type { ReactNode } from 'react';
import type { EditionChoices } from '#contract/calls/editions.ts';
import { type ListPart, listParts } from '#contract/delivery.ts';
import { t } from '#contract/messages.ts';
import { Select } from '#web/ui/form/select.tsx';
import { partNames, readersOf } from './list-parts.ts';

export interface Recipients {
  listId: string;
  part: ListPart;
}

interface RecipientFieldsProps {
  choices: EditionChoices;
  value: Recipients;
  onChange: (value: Recipients) => void;
}

/** A list, and the part of it that gets a letter. */
export function RecipientFields({
  choices,
  value: { listId, part },
  onChange,
}: RecipientFieldsProps): ReactNode {
  return (
    <>
      <Select
        label={t('List')}
        value={listId}
        onChange={({ target }) => onChange({ listId: target.value, part })}
      >
        {!choices.lists.some(({ _id }) => _id === listId) && (
          <option value={listId}>{t('A retired list')}</option>
        )}
        {choices.lists.map(({ _id, name }) => (
          <option key={_id} value={_id}>
            {name}
          </option>
        ))}
      </Select>
      <Select
        label={t('Send to')}
        value={part}
        onChange={({ target }) => onChange({ listId, part: target.value as ListPart })}
      >
        {listParts.map((each) => (
          <option key={each} value={each}>
            {t('{name} ({count, number})', {
              name: t(partNames[each]),
              count: readersOf(choices, { listId, part: each }),
            })}
          </option>
        ))}
      </Select>
    </>
  );
}
