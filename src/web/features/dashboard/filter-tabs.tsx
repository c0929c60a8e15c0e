import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { queryWith } from './list-address.ts';

interface FilterTabsProps {
  label: string;
  parameter: string;
  choices: readonly { value: string | undefined; label: string }[];
  current: string | undefined;
}

/** Links that each set one parameter of the address. */
export function FilterTabs({ label, parameter, choices, current }: FilterTabsProps): ReactNode {
  const [query] = useSearchParams();
  return (
    <nav aria-label={label}>
      <ul className="flex flex-wrap gap-x-5">
        {choices.map((choice) => (
          <li key={choice.label}>
            <Link
              to={queryWith(query, parameter, choice.value)}
              preventScrollReset
              aria-current={choice.value === current || undefined}
              className="flex min-h-11 min-w-6 items-center justify-center border-b-2 border-transparent text-sm font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {choice.label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
