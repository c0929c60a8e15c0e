import { byOwner } from '#server/features/newsroom/articles/bylines-of.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { desks, guests } from '../biographies.ts';
import type { Story } from '../story.ts';
import type { People } from './people.ts';

/** As a copy holds them. Storing it adds the guests. */
export function bylinesOfStory({ bylines }: Story, people: People): string {
  return bylines
    ? JSON.stringify(bylines.map((name) => (name in guests ? { name } : people.named(name))))
    : byOwner;
}

export async function fillBiographies(db: Database): Promise<void> {
  for (const [table, written] of [
    ['guests', guests],
    ['users', desks],
  ] as const) {
    for (const [name, biography] of Object.entries(written))
      await db.updateTable(table).set(biography).where('name', '=', name).execute();
  }
}
