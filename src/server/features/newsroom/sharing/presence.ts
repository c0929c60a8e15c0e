import type { Presence } from '#contract/calls/sharing.ts';
import type { Actor } from '#contract/permissions.ts';
import { presenceMs, type StoryName } from '#contract/stories.ts';
import { instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { requireStory } from './open-story.ts';

export async function readPresence(
  db: Database,
  story: StoryName,
  actor: Actor,
  now: Date,
): Promise<Presence> {
  const state = await requireStory(db, story, actor);
  if (story.kind === 'draft' && !state.isShared) return { ...state, others: [] };
  const others = await db
    .selectFrom('presences')
    .innerJoin('users', 'users.id', 'userId')
    .select(['users.id as _id', 'name', 'image as photo'])
    .where('story', '=', keyOf(story))
    .where('userId', '!=', actor.id)
    .where((eb) =>
      eb.between('seenAt', instantAfter(now, -presenceMs.lapses), instantAfter(now, presenceMs.lapses)),
    )
    .orderBy('users.id')
    .execute();
  return { ...state, others };
}

export async function arrive(db: Database, story: StoryName, actor: Actor, now: Date): Promise<void> {
  await requireStory(db, story, actor);
  const seenAt = now.toISOString();
  await db
    .insertInto('presences')
    .values({ story: keyOf(story), userId: actor.id, seenAt })
    .onConflict((conflict) => conflict.columns(['story', 'userId']).doUpdateSet({ seenAt }))
    .execute();
}

export async function leave(db: Database, story: StoryName, userId: string): Promise<void> {
  await db.deleteFrom('presences').where('story', '=', keyOf(story)).where('userId', '=', userId).execute();
}

export async function forgetAbsent(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('presences').where('seenAt', '<', instantAfter(now, -presenceMs.lapses)).execute();
}

function keyOf({ kind, id }: StoryName): string {
  return `${kind}:${id}`;
}
