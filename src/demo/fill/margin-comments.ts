import { anchorAt } from '#contract/anchors/find-passage.ts';
import { asLines } from '#contract/plain-text.ts';
import { setResolved, storeComment } from '#server/features/newsroom/margin-comments/write-comments.ts';
import { minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { People } from './people.ts';

const threads = [
  {
    quote: 'Nine cyclists have been injured on the road in five years',
    text: 'Whose figure is this? Please name the source. (Sample comment)',
    reply: 'It is from the police’s accident records. I will add that.',
  },
  {
    quote: 'The trial would cost £85,000',
    text: 'This is the first we hear of a trial. Say so in the opening paragraph. (Sample comment)',
  },
  {
    quote: '26 parking spaces',
    text: 'Does that count the two bays that move? (Sample comment)',
    reply: 'It does.',
    isResolved: true,
  },
];

/** The desk's questions on the waiting story that holds these passages. */
export async function fillMarginComments(db: Database, people: People, now: Date): Promise<void> {
  const waiting = await db
    .selectFrom('articles')
    .innerJoin('revisions', 'articleId', 'articles.id')
    .select(['id', 'authorId', 'text'])
    .where('status', '=', 'pending')
    .execute();
  const byEditor = { actorId: people.admin, at: new Date(now.getTime() - 12 * minute) };
  for (const { id, authorId, text } of waiting) {
    const story = { kind: 'article', id } as const;
    const lines = asLines(text);
    const byAuthor = { actorId: authorId, at: new Date(now.getTime() - 5 * minute) };
    for (const thread of threads.filter(({ quote }) => lines.includes(quote))) {
      const from = lines.indexOf(thread.quote);
      const anchor = anchorAt(lines, { from, to: from + thread.quote.length });
      const threadId = await storeComment(db, story, { text: thread.text, anchor }, byEditor);
      if (thread.reply) await storeComment(db, story, { text: thread.reply, threadId }, byAuthor);
      if (thread.isResolved) await setResolved(db, threadId, true, byAuthor);
    }
  }
}
