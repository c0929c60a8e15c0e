import { text } from 'node:stream/consumers';
import { renderToString } from 'react-dom/server';
import { type EntryContext, ServerRouter } from 'react-router';
import { NonceContext } from './ui/nonce.ts';

/**
 * A page is cached whole, so it is rendered to a string, which costs far less than a stream.
 * Nothing may suspend here: a lazy part is shown only after hydration.
 */
export async function documentOf(router: EntryContext, url: string, nonce: string): Promise<string> {
  const data = router.serverHandoffStream ? await text(router.serverHandoffStream) : '';
  const context = { ...router, manifest: matchedPartOf(router), serverHandoffStream: undefined };
  const html = renderToString(
    <NonceContext value={nonce}>
      <ServerRouter context={context} url={url} nonce={nonce} />
    </NonceContext>,
  );
  const end = html.lastIndexOf('</body>');
  return `<!DOCTYPE html>${html.slice(0, end)}${dataScript(data, nonce)}${html.slice(end)}`;
}

/** The router would otherwise build every route of the site for each render. */
function matchedPartOf({ manifest, staticHandlerContext }: EntryContext): EntryContext['manifest'] {
  const matched = staticHandlerContext.matches.map(
    ({ route }) => [route.id, manifest.routes[route.id]] as const,
  );
  return { ...manifest, routes: Object.fromEntries(matched) };
}

/** Hands the loaders' data to the browser's router, as `ServerRouter` does when it streams. */
function dataScript(data: string, nonce: string): string {
  const literal = JSON.stringify(data).replaceAll('<', '\\u003c');
  const stream = 'window.__reactRouterContext.streamController';
  return `<script nonce="${nonce}">${stream}.enqueue(${literal});${stream}.close();</script>`;
}
