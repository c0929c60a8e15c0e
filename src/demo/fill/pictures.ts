import sharp from 'sharp';
import { encodeSizes } from '#server/features/base/pictures/convert/convert-picture.ts';
import { createDiskStore } from '#server/features/base/pictures/disk-store.ts';
import { keepPicture } from '#server/features/base/pictures/uploads.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { drawEmblem, type EmblemName } from '../illustrations/emblems.ts';
import { drawScene, type SceneName, sceneNames } from '../illustrations/scenes.ts';
import { drawSponsorBanner } from '../illustrations/sponsor.ts';
import { publishers } from '../publishers.ts';

export const sampleCredit = 'Sample illustration';

/** The address of each drawing. */
export type Pictures = Record<SceneName | EmblemName | 'sponsor', string>;

/** The drawings are encoded like a writer's upload, but here and all at once, since they are known to be small. */
export async function uploadDrawings(db: Database, dataFolder: string, now: Date): Promise<Pictures> {
  const store = createDiskStore(dataFolder);
  const drawings: (readonly [string, string])[] = [
    ...sceneNames.map((name) => [name, drawScene(name)] as const),
    ...publishers.map(({ emblem }) => [emblem, drawEmblem(emblem)] as const),
    ['sponsor', drawSponsorBanner()],
  ];
  const uploads = drawings.map(async ([name, svg]) => {
    const picture = await encodeSizes(sharp(Buffer.from(svg)));
    return [name, (await keepPicture(db, store, picture, { actorId: null, at: now })).address];
  });
  return Object.fromEntries(await Promise.all(uploads)) as Pictures;
}
