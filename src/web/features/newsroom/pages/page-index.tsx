import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SitePage } from '#contract/calls/pages.ts';
import { footerColumns, footerHeadings } from '#contract/footer.ts';
import { t } from '#contract/messages.ts';
import { Badge } from '#web/ui/badge.tsx';
import { rich } from '#web/ui/rich.tsx';

/** The pages, set out as the footer sets them. */
export function PageIndex({ pages }: { pages: SitePage[] }): ReactNode {
  const columns = [...footerColumns, null]
    .map((column) => ({
      name: column,
      title: column ? t(footerHeadings[column]) : t('Not in the footer'),
      pages: pages.filter((page) => page.column === column),
    }))
    .filter((column) => column.pages.length > 0);
  return (
    <div className="grid grid-cols-1 gap-8 md:grid-cols-3">
      {columns.map((column) => (
        <section key={column.name}>
          <h2 className="eyebrow border-t border-b border-t-ink py-3">{column.title}</h2>
          <ul>
            {column.pages.map((page) => (
              <PageEntry key={page.slug} page={page} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function PageEntry({ page: { slug, title, text, html, column, isDraft } }: { page: SitePage }): ReactNode {
  const isShown = !isDraft && Boolean(text || html);
  const state = isDraft ? t('Draft') : isShown ? t('Shown') : t('Empty');
  return (
    <li className="relative border-b py-3.5">
      <div className="flex items-start justify-between gap-3">
        <Link
          to={`?edit=${encodeURIComponent(slug)}`}
          dir="auto"
          className="headline quiet-link pt-0.5 text-xl after:absolute after:inset-0"
        >
          {rich('<unseen>Edit </unseen>{title}', {
            title,
            unseen: (words) => <span className="sr-only">{words}</span>,
          })}
        </Link>
        <Badge tone={isShown ? 'success' : 'neutral'}>{state}</Badge>
      </div>
      <p dir="auto" className="small-print mt-1 line-clamp-2 min-h-[2lh]">
        {text.slice(0, 240) || (column && t('Write it, and it appears in the footer.'))}
      </p>
    </li>
  );
}
