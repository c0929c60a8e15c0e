import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Site } from '#contract/calls/site.ts';
import { livePartPath } from '#contract/live.ts';
import { type LoaderContext, pageContext, read, readAsSelf } from '#web/api/read.server.ts';
import { LiveChanges, LiveCoverage, NoCoverage } from '#web/features/newsroom/live/live-coverage.tsx';
import { descriptionOf } from '#web/screens/article/load-article-page.server.ts';
import { newsArticle } from '#web/screens/article/news-article.server.ts';
import { PageFactsContext } from '#web/shared/site/use-site.ts';
import { JsonScript } from './meta-tags.tsx';

interface Asked {
  context: LoaderContext;
  site: Site;
  id: string;
  query: Partial<Record<'update' | 'since' | 'gift' | 'own', string>>;
}

// verbatim: headers
const headers = { 'Content-Type': 'text/html; charset=utf-8', 'X-Robots-Tag': 'noindex' };
/** With the pause between two questions, it must stay under 15 seconds. */
// verbatim: a header
const briefly = { 'Cache-Control': 'public, max-age=0, s-maxage=2' };

/** Pieces of a live story's page, which are cached apart from it. Undefined for any other address. */
export function renderLivePart(context: LoaderContext, url: URL): Promise<Response> | undefined {
  const [, part, id] = /^\/live(Updates|Changes)\/([\w-]+)$/.exec(url.pathname) ?? [];
  return id ? respond(context, id, url, part === 'Updates' ? updatesPart : changesPart) : undefined;
}

async function respond(
  context: LoaderContext,
  id: string,
  { searchParams }: URL,
  partOf: (asked: Asked) => Promise<ReactNode>,
): Promise<Response> {
  const { audience, isGuest, now, reportError } = context.get(pageContext);
  const query: Asked['query'] = Object.fromEntries(searchParams);
  try {
    const site = await read(context, 'GET /site');
    const part = await partOf({ context, site, id, query });
    const html = renderToStaticMarkup(
      <PageFactsContext value={{ site, audience, isGuest, now }}>{part}</PageFactsContext>,
      // Pieces from several renders meet on one page.
      { identifierPrefix: `live${Number(query.since ?? -1)}-` },
    );
    return new Response(html, { headers: { ...headers, ...briefly } });
  } catch (thrown) {
    if (!(thrown instanceof Response)) reportError(thrown);
    const status = thrown instanceof Response ? thrown.status : 500;
    const isGone = status === 404;
    const notice = (
      <div data-gone={isGone ? '' : undefined}>
        <NoCoverage isGone={isGone} />
      </div>
    );
    return new Response(renderToStaticMarkup(notice), { status, headers });
  }
}

async function updatesPart(asked: Asked): Promise<ReactNode> {
  const { context, site, id, query } = asked;
  const { update, gift, own } = query;
  const params = { id };
  const coverage = await readerFor(asked)(context, 'GET /approvedArticles/:id/coverage', {
    params,
    query: { update, gift },
  });
  const article = gift || own ? undefined : await read(context, 'GET /approvedArticles/:id', { params });
  const changesPath = livePartPath('liveChanges', id, { gift, own });
  return (
    <>
      <LiveCoverage articleId={id} coverage={coverage} changesPath={changesPath} />
      {article && (
        <JsonScript
          type="application/ld+json"
          value={newsArticle(article, descriptionOf(article), site, coverage.updates)}
        />
      )}
    </>
  );
}

async function changesPart(asked: Asked): Promise<ReactNode> {
  const { context, id, query } = asked;
  const changes = await readerFor(asked)(context, 'GET /approvedArticles/:id/coverage/changes', {
    params: { id },
    query: { since: query.since, gift: query.gift },
  });
  return <LiveChanges changes={changes} />;
}

/** What a gift link, a free read or a byline opens is never shared. */
function readerFor({ query: { gift, own } }: Asked): typeof read {
  return gift || own ? readAsSelf : read;
}
