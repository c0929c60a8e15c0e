import { setImmediate as nextTurn } from 'node:timers/promises';
import { t } from '#contract/messages.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { placeOf } from './bad-item.ts';
import type { Story } from './items.ts';
import { addEntries, digestOf, plainEntry } from './journal.ts';
import { type KeyedComment, type Place, planComments, type PlannedComment } from './plan-comments.ts';
import type { Run } from './run.ts';

export interface CommentedStory {
  story: Story;
  /** Whether this import writes it. A dry run cannot tell that from the journal. */
  isPlanned: boolean;
}

type ReadyComment = PlannedComment & { articleId: string };

/** Readers of a SQLite site wait for each transaction. */
const commentsAtOnce = 250;

/**
 * Call it once the stories are stored. Each comment has its own entry in the journal, so a later import adds what is
 * missing, whatever has become of the story's text. No event is recorded, so nobody is notified.
 */
export function commentImporter(run: Run, areShown: boolean): (stories: CommentedStory[]) => Promise<void> {
  const { db, tally } = run;
  const seen = new Set<string>();

  async function plan({ story, isPlanned }: CommentedStory): Promise<ReadyComment[]> {
    const comments = withKeys(story);
    const place = placeOf(story);
    const key = digestOf(story.kind, story.key);
    const articleId = story.kind === 'article' ? await articleBehind(db, key) : undefined;
    const losses = new Map<string, number>();
    const lose = (cause: string, count = 1): void => void losses.set(cause, (losses.get(cause) ?? 0) + count);

    let planned: PlannedComment[] = [];
    let unchanged = 0;
    if (story.kind === 'page') lose(t('A page has no comments here, so they are left out.'), comments.length);
    else if (seen.has(key) || !(articleId || isPlanned))
      lose(t('The comments of a skipped story are left out.'), comments.length);
    else {
      const earlier = await earlierPlaces(db, comments);
      planned = planComments(story, comments, { earlier, now: run.act.at, lose });
      unchanged = earlier.size;
    }
    seen.add(key);

    tally.count('created', 'comments', planned.length);
    tally.countUnchanged('comments', unchanged);
    tally.count('skipped', 'comments', comments.length - planned.length - unchanged);
    tally.drop(
      place,
      [...losses].map(([cause, count]) => ({
        cause,
        detail: t('{count, plural, one {# comment} other {# comments}}', { count }),
      })),
    );
    if (planned.length > 0 && !areShown)
      tally.warnOnce(place, t('Its comments will show once you switch comments on.'));
    return articleId ? planned.map((comment) => ({ ...comment, articleId })) : [];
  }

  return async (stories) => {
    const ready: ReadyComment[][] = [];
    for (const story of stories) ready.push(await plan(story));
    for (const some of inBatches(ready.flat(), commentsAtOnce)) {
      run.signal?.throwIfAborted();
      await run.write((tx) => storeComments(tx, some));
      await nextTurn();
    }
  };
}

/** A comment without an id of its own is known by what it says. */
function withKeys({ key: storyKey, comments = [] }: Story): KeyedComment[] {
  const times = new Map<string, number>();
  return comments.map((comment) => {
    const name = comment.id || digestOf(comment.date, comment.html);
    const time = times.get(name) ?? 0;
    times.set(name, time + 1);
    return { ...comment, key: digestOf('comment', storyKey, name, time) };
  });
}

async function articleBehind(db: Database, key: string): Promise<string | undefined> {
  const article = await db
    .selectFrom('imported')
    .innerJoin('articles', 'articles.id', 'targetId')
    .select('articles.id')
    .where('key', '=', key)
    .executeTakeFirst();
  return article?.id;
}

async function earlierPlaces(db: Database, comments: KeyedComment[]): Promise<Map<string, Place>> {
  const places = new Map<string, Place>();
  for (const some of inBatches(comments, 1000)) {
    const rows = await db
      .selectFrom('imported')
      .leftJoin('comments', 'comments.id', 'targetId')
      .select(['key', 'id', 'parentId'])
      .where(
        'key',
        'in',
        some.map(({ key }) => key),
      )
      .execute();
    for (const { key, id, parentId } of rows) places.set(key, id ? { id, openerId: parentId ?? id } : {});
  }
  return places;
}

async function storeComments(tx: Database, comments: ReadyComment[]): Promise<void> {
  await tx
    .insertInto('comments')
    .values(comments.map(({ row, articleId }) => ({ ...row, articleId })))
    .execute();
  await addEntries(
    tx,
    comments.map(({ key, row }) => plainEntry(key, row.id)),
  );
}
