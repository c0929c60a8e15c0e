import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { Select } from '#web/ui/form/select.tsx';
import { queryWith } from './list-address.ts';

interface FilterSelectProps {
  label: string;
  parameter: string;
  all: string;
  choices: readonly { value: string; label: string }[];
  current: string | undefined;
}

/** A dropdown that sets one parameter of the address. */
export function FilterSelect({ label, parameter, all, choices, current = '' }: FilterSelectProps): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const isUnlisted = current !== '' && !choices.some(({ value }) => value === current);
  return (
    <Select
      label={label}
      hideLabel
      placeholder={all}
      value={current}
      className="w-40 sm:[&:is(:lang(de),:lang(es),:lang(fr),:lang(it),:lang(pt))]:w-52 max-sm:w-32 max-sm:grow md:pointer-fine:[&_select]:min-h-9 md:pointer-fine:[&_select]:py-0 md:pointer-fine:[&_select]:text-sm"
      onChange={({ target }) =>
        void navigate(queryWith(query, parameter, target.value), { preventScrollReset: true })
      }
    >
      {isUnlisted && <option>{current}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </Select>
  );
}
