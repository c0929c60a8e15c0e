import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { useSession } from '#web/shared/session/session.tsx';

const ReaderActions = lazy<ComponentType<{ article: ArticleCard }>>(() =>
  import('./reader-actions.tsx').then(
    (loaded) => ({ default: loaded.ReaderActions }),
    () => ({ default: () => <p className="small-print">{t('Reload the page to save this article.')}</p> }),
  ),
);

/** The shared page only keeps room for a signed-in reader's buttons. A visitor never loads them. */
export function ActionBar({ article }: { article: ArticleCard }): ReactNode {
  const { audience, me } = useSession();
  if (audience === 'visitor' || article.status !== 'approved') return null;
  return (
    <div className="needs-script flex min-h-11 w-full flex-wrap items-center gap-2 *:flex-1 sm:max-lg:*:flex-none print:hidden">
      <Suspense>{me && <ReaderActions article={article} />}</Suspense>
    </div>
  );
}
