import { shownLook } from '#contract/calls/look.ts';
import { lookPreviewPath } from '#contract/look.ts';
import type { PageContext, Read } from '#contract/page-context.ts';
import { RouterContextProvider } from 'react-router';
import { errorPage, pageContext } from '#web/api/read.server.ts';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';
import { renderReadingPage } from './render-reading-page.server.tsx';

/**
 * The front page, or the story named in `article`, in the unsaved look that `look` holds as JSON.
 * Undefined for any other address.
 */
export function renderLookPreview(page: PageContext, url: URL): Promise<Response> | undefined {
  return url.pathname === lookPreviewPath ? respond(page, url) : undefined;
}

async function respond(page: PageContext, { origin, searchParams }: URL): Promise<Response> {
  // This asks for the permission, and keeps the page out of the cache.
  const stored = await page.readAsSelf('GET /site/look');
  if ('problem' in stored) return errorPage(stored.problem);

  const look = shownLook.partial().safeParse(jsonIn(searchParams.get('look'))).data;
  const article = searchParams.get('article');
  const shown = new URL(article ? `/articles/${encodeURIComponent(article)}` : '/', origin);
  const match = matchReadingAddress(shown.pathname);
  if (!look || !match) return errorPage({ status: 400 });

  const saved = await page.read('GET /site');
  // The screen adds the CSS as it is typed.
  const site = 'answer' in saved ? { answer: { ...saved.answer, ...look, ownCssUrl: null } } : saved;
  const read = ((...call: Parameters<Read>) =>
    call[0] === 'GET /site' ? Promise.resolve(site) : page.read(...call)) as Read;
  const context = new RouterContextProvider();
  context.set(pageContext, { ...page, read });
  return renderReadingPage(context, shown, match);
}

function jsonIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '{}');
  } catch {
    return undefined;
  }
}
