import { renderToStaticMarkup } from 'react-dom/server';
import type { Site } from '#contract/calls/site.ts';
import { type LoaderContext, pageContext, read } from '#web/api/read.server.ts';
import { ErrorScreen, errorTitle, type Failure } from '#web/screens/shell/error-screen.tsx';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';
import { ReadingDocument } from './reading-document.server.tsx';
import type { ShownPage } from './reading-page.ts';
import { readingPages, secretAddresses } from './reading-pages.server.ts';

// verbatim: headers
const secretHeaders = {
  'Cache-Control': 'no-store',
  'X-Robots-Tag': 'noindex, noarchive',
  // Not `no-referrer`: sign-in services may check the site's origin.
  'Referrer-Policy': 'strict-origin',
};

/** Undefined for an address that is not a reading page's. */
export async function renderReadingPage(context: LoaderContext, url: URL): Promise<Response | undefined> {
  const match = url.pathname.endsWith('.data') ? undefined : matchReadingAddress(url.pathname);
  if (!match) return undefined;
  const page = context.get(pageContext);
  let site: Site | undefined;

  function respond({ status = 200, ...shown }: ShownPage): Response {
    const html = renderToStaticMarkup(<ReadingDocument {...shown} page={page} site={site} url={url} />);
    page.takeDocument(`<!DOCTYPE html>${html}`);
    return new Response(null, { status, headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  }

  async function respondTo(thrown: unknown): Promise<Response> {
    const isForeseen = thrown instanceof Response;
    if (isForeseen && thrown.headers.has('location')) return thrown;
    if (!isForeseen) page.reportError(thrown);
    const failure = isForeseen ? ((await thrown.json()) as Failure) : {};
    const meta = unlistedPage(site, errorTitle(failure));
    return respond({ status: failure.status ?? 500, meta, content: <ErrorScreen failure={failure} /> });
  }

  let response: Response;
  try {
    site = await read(context, 'GET /site');
    response = respond(await readingPages[match.address]({ context, url, name: match.name, site }));
  } catch (thrown) {
    response = await respondTo(thrown);
  }
  if (secretAddresses.includes(match.address))
    for (const [name, value] of Object.entries(secretHeaders)) response.headers.set(name, value);
  return response;
}
