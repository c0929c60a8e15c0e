import { insetMark } from '#contract/page-context.ts';
import type { Render } from './page-cache.ts';
import { packPage } from './rendered-page.ts';

/** Puts into a page the part that changes by the second, so that the rest need not be rendered again for it. */
export async function withInset(frame: Render, render: (path: string) => Promise<Render>): Promise<Render> {
  if (!frame.inset) return frame;
  const inset = await render(frame.inset);
  const { status, headers, bodies } = frame.page;
  const place = bodies.identity.indexOf(insetMark);
  const whole = Buffer.concat([
    bodies.identity.subarray(0, place),
    inset.page.bodies.identity,
    bodies.identity.subarray(place + insetMark.length),
  ]);
  return {
    page: packPage(inset.page.status === 503 ? 503 : status, headers, whole),
    topics: new Set([...frame.topics, ...inset.topics]),
    isShareable: frame.isShareable && inset.isShareable,
    frame,
  };
}
