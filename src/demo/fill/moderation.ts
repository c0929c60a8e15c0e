import type { HoldReason } from '#contract/moderation.ts';
import { takeMeasure } from '#server/features/audience/moderation/measures.ts';
import { day, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { newId } from '#server/platform/ids.ts';
import { demoAccounts } from '../accounts.ts';
import type { People } from './people.ts';

const sample = (text: string): string => `${text} (Sample comment)`;

/** A few comments that wait, one that is reported, and a writer with a record, all in the liveliest thread. */
export function fillModeration(db: Database, people: People, now: Date): Promise<void> {
  const [heckler, seller, helper, neighbour] = people.crowd.map(({ id }) => id);
  const newcomer = people.crowd.at(-1)?.id;
  if (!heckler || !seller || !helper || !neighbour || !newcomer)
    throw new Error('The sample newspaper has too few readers.');

  return inTransaction(db, async (tx) => {
    const { id: pinnedId, articleId } = await tx
      .selectFrom('comments')
      .select(['id', 'articleId'])
      .where('isPinned', '=', 1)
      .executeTakeFirstOrThrow();
    const ago = (minutes: number): string => new Date(now.getTime() - minutes * minute).toISOString();
    const held = (heldBecause: HoldReason) => ({ status: 'held', heldBecause }) as const;
    const reportedId = newId();
    const comments = [
      {
        userId: heckler,
        text: 'Only an idiot would ask that.',
        status: 'removed',
        refusalReason: 'It attacks or insults somebody.',
      },
      {
        id: reportedId,
        userId: heckler,
        text: 'Anybody who believed the first opening date deserved the detour.',
        status: 'shown',
        wasShown: 1,
      },
      {
        userId: helper,
        text: 'The engineers’ report is at https://town-council.example/bridge for anybody who wants the figures.',
        ...held('link'),
      },
      {
        userId: seller,
        text: 'Best prices on boat insurance, today only, at www.offers.example',
        ...held('link'),
      },
      {
        userId: newcomer,
        text: 'We moved here while it was shut, and have only now seen the other bank.',
        parentId: pinnedId,
        ...held('newcomer'),
      },
    ] as const;
    for (const [index, comment] of comments.entries()) {
      const row = {
        id: newId(),
        ...comment,
        articleId,
        text: sample(comment.text),
        createdAt: ago(5 - index),
      };
      await tx.insertInto('comments').values(row).execute();
    }
    await tx
      .insertInto('commentReports')
      .values({
        id: newId(),
        commentId: reportedId,
        userId: neighbour,
        reason: 'abuse',
        note: 'Sneering at people who lost trade.',
        at: ago(1),
      })
      .execute();
    const act = { actorId: people.named(demoAccounts.moderator.name), at: new Date(now.getTime() - day / 4) };
    await takeMeasure(
      tx,
      heckler,
      { kind: 'warned', reason: 'Please argue with the point, and not the person.', days: 1 },
      act,
    );
    await takeMeasure(
      tx,
      seller,
      { kind: 'onApproval', reason: 'Your comments have been advertisements.', days: 1 },
      act,
    );
  });
}
