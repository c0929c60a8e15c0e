import type { Insertable } from 'kysely';
import { withoutAddresses } from '#contract/bylines.ts';
import { storableText } from '#contract/fields.ts';
import { countCharacters, cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { commentText } from './comment-text.ts';
import type { OldComment, Story } from './items.ts';

export type KeyedComment = OldComment & { key: string };

export interface PlannedComment {
  key: string;
  row: Omit<Insertable<Tables['comments']>, 'articleId'>;
}

/** Where a comment stands here. One that was left out has no id, and passes its conversation on to its replies. */
export interface Place {
  id?: string;
  openerId?: string;
}

interface Planning {
  /** By key, of those that an earlier import brought. */
  earlier: Map<string, Place>;
  now: Date;
  /** Is told of each comment that is left out, or that loses something. */
  lose: (cause: string) => void;
}

/** WordPress takes no more than 65,525 characters, so only a damaged file reaches this. */
const longestMarkup = 100_000;
const emailAddresses =
  /(?<![\p{L}\p{N}._%+@-])[\p{L}\p{N}._%+-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,63}/gu;

/** The new comments, each after the one that it answers. A deeper thread folds into the conversation that it grew from. */
export function planComments(story: Story, comments: KeyedComment[], planning: Planning): PlannedComment[] {
  const places = new Map<string, Place>();
  const planned: PlannedComment[] = [];

  function place(comment: KeyedComment, { id: answered, openerId }: Place = {}): Place {
    const earlier = planning.earlier.get(comment.key);
    if (earlier) return earlier;
    const text = textOf(comment, story, planning);
    if (!text) return { openerId };
    const id = newId();
    planned.push({
      key: comment.key,
      row: {
        id,
        parentId: openerId ?? null,
        answersId: answered && answered !== openerId ? answered : null,
        guestName: cutToLength(withoutAddresses(storableText(comment.name)), limits.name) || t('Anonymous'),
        text,
        status: 'shown',
        wasShown: 1,
        createdAt: dateOf(comment, story, planning).toISOString(),
      },
    });
    return { id, openerId: openerId ?? id };
  }

  for (const comment of parentsFirst(comments)) {
    const found = place(comment, places.get(comment.parentId));
    if (comment.id && !places.has(comment.id)) places.set(comment.id, found);
  }
  return planned;
}

/** A file lists them in any order. Without recursion, since a chain may be long, or even a ring. */
function parentsFirst(comments: KeyedComment[]): KeyedComment[] {
  const byId = new Map(comments.filter(({ id }) => id).map((comment) => [comment.id, comment]));
  const seen = new Set<KeyedComment>();
  return comments.flatMap((comment) => {
    const chain: KeyedComment[] = [];
    for (
      let next: KeyedComment | undefined = comment;
      next && !seen.has(next);
      next = byId.get(next.parentId)
    ) {
      seen.add(next);
      chain.push(next);
    }
    return chain.reverse();
  });
}

/** Empty for a comment that is left out. */
function textOf({ html, leftOutBecause }: OldComment, { base }: Story, { lose }: Planning): string {
  const whole = leftOutBecause ? '' : commentText(html.slice(0, longestMarkup), base);
  if (!whole) lose(leftOutBecause ?? t('Comments without any text are left out.'));
  const text = whole.replace(emailAddresses, () => t('[address removed]'));
  if (text !== whole) lose(t('E-mail addresses are taken out of comments.'));
  if (countCharacters(text) <= limits.comment) return text;
  lose(t('Comments are cut to {most, number} characters.', { most: limits.comment }));
  return `${cutToLength(text, limits.comment - 1).trimEnd()}…`;
}

function dateOf(comment: OldComment, story: Story, { now, lose }: Planning): Date {
  const isUsable = (date?: Date): date is Date =>
    date !== undefined && date.getUTCFullYear() >= 1000 && date <= now;
  if (isUsable(comment.date)) return comment.date;
  lose(t('Comments without a usable date take that of their story.'));
  return isUsable(story.date) ? story.date : now;
}
