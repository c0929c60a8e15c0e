import { LayoutGrid, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { ArticlesView } from '#contract/choices.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { statusChoices } from '#web/features/newsroom/review/desk-filters.ts';
import { choiceIn, searchIn } from '#web/shared/desk/list-address.ts';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';

const views = [
  { view: 'cards', label: msg('Cards'), Icon: LayoutGrid },
  { view: 'table', label: msg('Table'), Icon: Rows3 },
] as const;

/** Each view has a switch of its own, so the focus must be handed over. */
let pressed: ArticlesView | undefined;

/** Changes between cards and table, with the filters that both have, and remembers the choice. */
export function ViewSwitch({ current }: { current: ArticlesView }): ReactNode {
  const [query] = useSearchParams();

  function addressOf(view: ArticlesView): string {
    const status = choiceIn(query, 'status', statusChoices);
    const search = searchIn(query);
    const kept =
      view === current ? Object.fromEntries(query) : { ...(status && { status }), ...(search && { search }) };
    return `?${new URLSearchParams({ ...kept, view }).toString()}`;
  }

  return (
    <nav aria-label={t('View')} className="flex rounded-xs border max-sm:w-full">
      {views.map(({ view, label, Icon }) => (
        <Link
          key={view}
          to={addressOf(view)}
          replace
          preventScrollReset
          aria-current={view === current || undefined}
          className="flex min-h-11 grow items-center justify-center gap-2 px-3 text-sm font-medium text-muted hover:text-ink aria-[current]:bg-wash aria-[current]:font-semibold aria-[current]:text-ink"
          ref={view === current ? (link) => takeFocus(link, view) : undefined}
          onClick={() => remember(view)}
        >
          <Icon size={16} /> {t(label)}
        </Link>
      ))}
    </nav>
  );
}

function takeFocus(link: HTMLElement | null, view: ArticlesView): void {
  if (!link || pressed !== view) return;
  pressed = undefined;
  link.focus();
}

function remember(view: ArticlesView): void {
  pressed = view;
  api('PUT /me/articlesView', { body: { view } }).catch((error: unknown) =>
    announceFailure(error, t('Your choice of view could not be saved for next time.')),
  );
}
