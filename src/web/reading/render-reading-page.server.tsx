import { renderToStaticMarkup } from 'react-dom/server';
import { redirect } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { type LoaderContext, pageContext, read } from '#web/api/read.server.ts';
import { ErrorScreen } from '#web/screens/shell/error-screen.tsx';
import { errorTitle, type Failure } from '#web/shared/site/page-failure.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import type { ReadingMatch } from '#web/shared/site/reading-addresses.ts';
import { inlineScripts, ReadingDocument } from './reading-document.server.tsx';
import type { ShownPage } from './reading-page.ts';
import { readingPages } from './reading-pages.server.ts';

export async function renderReadingPage(
  context: LoaderContext,
  url: URL,
  { address, name }: ReadingMatch,
): Promise<Response> {
  const page = context.get(pageContext);
  let site: Site | undefined;

  function respond({ status = 200, insets, seenAs, ...shown }: ShownPage): Response {
    const html = renderToStaticMarkup(
      <ReadingDocument {...shown} page={page} site={site} url={url} {...seenAs} />,
    );
    page.takeDocument(`<!DOCTYPE html>${html}`, inlineScripts(), insets);
    return new Response(null, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  }

  async function respondTo(thrown: unknown): Promise<Response> {
    const isForeseen = thrown instanceof Response;
    const location = isForeseen && thrown.headers.get('location');
    // A whole address leads into another language.
    if (location) return redirect(prefixed(location), thrown.status);
    if (!isForeseen) page.reportError(thrown);
    const failure = isForeseen ? ((await thrown.json()) as Failure) : {};
    const meta = unlistedPage(site, errorTitle(failure));
    return respond({ status: failure.status ?? 500, meta, content: <ErrorScreen failure={failure} /> });
  }

  try {
    site = await read(context, 'GET /site');
    return respond(await readingPages[address]({ context, url, name, site }));
  } catch (thrown) {
    return respondTo(thrown);
  }
}
