import { read } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { FrontBlocks } from '#web/screens/front-page/front-blocks.tsx';
import { loadFront } from '#web/screens/front-page/load-front.server.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function frontPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  const front = await loadFront(context, url, await read(context, 'GET /front/page'));
  const [lead] = front.blocks.flatMap(({ stories }) => stories);
  return {
    meta: publicPage(site, { path: '/', picture: lead?.articleImage }),
    content: <FrontBlocks front={front} />,
  };
}
