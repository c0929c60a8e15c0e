import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { type Message, t } from '#contract/messages.ts';
import { queryWith } from './list-address.ts';

interface FilterTabsProps {
  label: string;
  parameter: string;
  choices: readonly { value: string | undefined; label: Message }[];
  current: string | undefined;
}

export const filterTabClass =
  'flex min-h-11 min-w-6 items-center justify-center border-b-2 border-transparent text-[0.8125rem] -outline-offset-2 sm:text-sm font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink';

/** Links that each set one parameter of the address. */
export function FilterTabs({ label, parameter, choices, current }: FilterTabsProps): ReactNode {
  const [query] = useSearchParams();
  return (
    <nav aria-label={label} className="min-w-0 max-sm:w-full max-sm:border-b">
      <ul className="flex flex-wrap gap-x-2.5 whitespace-nowrap max-sm:justify-between sm:gap-x-5">
        {choices.map((choice) => (
          <li key={choice.value ?? ''} className="max-sm:grow">
            <Link
              to={queryWith(query, parameter, choice.value)}
              preventScrollReset
              aria-current={choice.value === current || undefined}
              className={filterTabClass}
            >
              {t(choice.label)}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
