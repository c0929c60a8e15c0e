import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { t } from '#contract/messages.ts';
import { type LoaderContext, pageContext, read } from '#web/api/read.server.ts';
import ReaderThread from '#web/features/audience/comments/reader-thread.island.tsx';
import { VisitorThread } from '#web/features/audience/comments/visitor-thread.tsx';
import { PageFactsContext } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { StaticParts } from './static-parts.server.tsx';

// verbatim: headers
const headers = { 'Content-Type': 'text/html; charset=utf-8', 'X-Robots-Tag': 'noindex' };

/** A story's comments, which are rendered apart from it. Undefined for any other address. */
export function renderThreadPart(context: LoaderContext, url: URL): Promise<Response> | undefined {
  const id = /^\/commentThread\/([\w-]+)$/.exec(url.pathname)?.[1];
  return id ? respond(context, id, url.searchParams) : undefined;
}

async function respond(context: LoaderContext, id: string, search: URLSearchParams): Promise<Response> {
  const { audience, isGuest, now, reportError, takeDocument } = context.get(pageContext);
  const query = { page: search.get('page') ?? undefined, comment: search.get('comment') ?? undefined };
  function answer(part: ReactNode, status = 200): Response {
    takeDocument(renderToStaticMarkup(part), []);
    return new Response(null, { status, headers });
  }
  try {
    const [site, thread] = await Promise.all([
      read(context, 'GET /site'),
      read(context, 'GET /approvedArticles/:id/thread', { params: { id }, query }),
    ]);
    const facts = { site, audience, isGuest, now };
    return answer(
      <PageFactsContext value={facts}>
        <StaticParts facts={facts} scope="thread">
          {audience === 'visitor' ? (
            <VisitorThread thread={thread} />
          ) : (
            <ReaderThread articleId={id} served={thread} query={query} />
          )}
        </StaticParts>
      </PageFactsContext>,
    );
  } catch (thrown) {
    if (!(thrown instanceof Response)) reportError(thrown);
    const notice = <Notice>{t('The comments could not be loaded. Reload the page to try again.')}</Notice>;
    return answer(notice, thrown instanceof Response ? thrown.status : 500);
  }
}
