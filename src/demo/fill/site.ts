import { defaultMenus } from '#contract/menus.ts';
import { storeSettings } from '#server/features/base/site/site-settings.ts';
import { writePage } from '#server/features/newsroom/pages/pages.ts';
import { addPublisher } from '#server/features/newsroom/publishers/publishers.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { newId } from '#server/platform/ids.ts';
import { footerPages } from '../footer-pages.ts';
import { publishers } from '../publishers.ts';
import type { PublisherName } from '../story.ts';
import type { Pictures } from './pictures.ts';
import { fillSponsors } from './sponsors.ts';

export type PublisherIds = Record<PublisherName, string>;

export const tagline = 'News of the town, the harbour and the islands';
export const companyText =
  'The paper of an invented harbour town. Everything on this site is sample content.';

export async function fillSite(db: Database, pictures: Pictures, act: Act): Promise<PublisherIds> {
  await inTransaction(db, (tx) =>
    storeSettings(
      tx,
      {
        name: 'The Saltmarrow Post',
        tagline,
        timeZone: 'Europe/London',
        companyText,
        socialLinks: (['x', 'youtube', 'facebook'] as const).map((network) => ({
          network,
          url: `https://example.com/saltmarrow-post/${network}`,
        })),
        menus: {
          ...defaultMenus,
          hasSectionsOnArticles: true,
          header: [
            { label: 'Send a tip', to: '/pages/contact' },
            { label: 'Advertise', to: '/pages/advertisement' },
          ],
        },
      },
      act,
    ),
  );
  for (const page of footerPages) await writePage(db, page, act);
  await fillSponsors(db, pictures, act);
  await db
    .insertInto('redirects')
    .values([
      { id: newId(), path: '/tips', target: '/pages/contact', isPermanent: 0 },
      { id: newId(), path: '/sport', target: '/tags/sports', isPermanent: 1 },
    ])
    .execute();

  const ids: Partial<PublisherIds> = {};
  for (const { name, description, emblem } of publishers) {
    ids[name] = await addPublisher(
      db,
      { publisherName: name, publisherImage: pictures[emblem], description },
      act,
    );
  }
  return ids as PublisherIds;
}
