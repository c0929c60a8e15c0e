import { insetMark } from '#contract/page-context.ts';
import type { Render } from './page-cache.ts';
import { packPage } from './rendered-page.ts';

/** Puts into a page the parts that change by the second, so that the rest need not be rendered again for them. */
export async function withInsets(frame: Render, render: (path: string) => Promise<Render>): Promise<Render> {
  if (!frame.insets?.length) return frame;
  const { status, headers, bodies } = frame.page;
  const renders = [frame];
  const pieces: Buffer[] = [];
  let from = 0;
  for (const path of frame.insets) {
    const inset = await render(path);
    const place = bodies.identity.indexOf(insetMark, from);
    renders.push(inset);
    pieces.push(bodies.identity.subarray(from, place), inset.page.bodies.identity);
    from = place + insetMark.length;
  }
  const whole = Buffer.concat([...pieces, bodies.identity.subarray(from)]);
  return {
    page: packPage(renders.some(({ page }) => page.status === 503) ? 503 : status, headers, whole),
    topics: new Set(renders.flatMap(({ topics }) => [...topics])),
    isShareable: renders.every(({ isShareable }) => isShareable),
    frame,
  };
}
