import { storeSettings } from '#server/features/base/site/site-settings.ts';
import { writePage } from '#server/features/newsroom/pages/pages.ts';
import { addPublisher } from '#server/features/newsroom/publishers/publishers.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { footerPages } from '../footer-pages.ts';
import { publishers } from '../publishers.ts';
import type { PublisherName } from '../story.ts';
import type { Pictures } from './pictures.ts';

export type PublisherIds = Record<PublisherName, string>;

export async function fillSite(db: Database, pictures: Pictures, act: Act): Promise<PublisherIds> {
  await inTransaction(db, (tx) =>
    storeSettings(
      tx,
      {
        name: 'The Saltmarrow Post',
        tagline: 'News of the town, the harbour and the islands',
        timeZone: 'Europe/London',
        companyText: 'The paper of an invented harbour town. Everything on this site is sample content.',
        socialLinks: (['x', 'youtube', 'facebook'] as const).map((network) => ({
          network,
          url: `https://example.com/saltmarrow-post/${network}`,
        })),
        sponsor: {
          name: 'Quayside Chandlery (sample sponsor)',
          image: pictures.sponsor,
          url: 'https://example.com/',
        },
      },
      act,
    ),
  );
  for (const page of footerPages) await writePage(db, page, act);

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
