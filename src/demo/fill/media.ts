import { focusAsText, type FocalPoint } from '#contract/picture-shape.ts';
import { searchWords } from '#server/features/base/media/note-uses.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { type SceneName, sceneNames } from '../illustrations/scenes.ts';
import { stories } from '../stories.ts';
import { type Pictures, sampleCredit } from './pictures.ts';

/** For the drawings whose subject is not in their middle. */
const focalPoints: Partial<Record<SceneName, FocalPoint>> = {
  lighthouse: { x: 70, y: 35 },
  ferry: { x: 45, y: 60 },
  observatory: { x: 35, y: 50 },
};

/** Each scene gets the words of its story, and a file name. */
export async function fillMedia(db: Database, pictures: Pictures): Promise<void> {
  for (const scene of sceneNames) {
    const { alt, caption } = stories.find(({ picture }) => picture?.scene === scene)?.picture ?? {};
    const name = `sample-${scene.replace(/[A-Z]/g, '-$&').toLowerCase()}.png`;
    const point = focalPoints[scene];
    const words = searchWords(name, alt, caption, sampleCredit);
    await db
      .updateTable('pictures')
      .set({ name, alt, caption, credit: sampleCredit, words, focus: point && focusAsText(point), isKept: 1 })
      .where('address', '=', pictures[scene])
      .execute();
  }
}
