import type { ArticleEdit } from '#contract/calls/writing.ts';
import { timeField } from '#contract/fields.ts';
import { msg, t } from '#contract/messages.ts';
import type { ArticleState } from '#server/features/newsroom/articles/article-state.ts';
import type { LanguageTerms } from '#server/features/newsroom/translations/read-language-terms.ts';
import { conflict, invalidField } from '#server/platform/http/problem.ts';

/** What somebody who may publish an article decides beside its text. What is undefined stays as it is. */
export interface Terms extends LanguageTerms {
  /** As it was typed. Null lets it follow the headline. */
  slug?: string | null;
  /** Null leaves it to the moment of publication. */
  postedAt?: string | null;
  timing?: 'now' | 'unschedule' | { publishAt: string };
  isMinor?: boolean;
  isLiveBlog?: boolean;
}

type Present = Pick<ArticleState, 'status' | 'publishAt' | 'postedAt'>;

const labels = { postedDate: msg('Date'), publishAt: msg('Time of publication') };

/** Only for somebody who may publish the article. For anybody else the terms are empty, whatever they sent. */
export function readTerms(form: ArticleEdit, present: Present, now: Date): Terms {
  return {
    access: form.access,
    slug: form.slug === '' ? undefined : form.slug,
    postedAt: dateOf(form, present, now.toISOString()),
    timing: timingOf(form, present, now.toISOString()),
    isMinor: form.isMinor,
    isLiveBlog: form.isLiveBlog,
  };
}

function dateOf({ postedDate }: ArticleEdit, present: Present, now: string): Terms['postedAt'] {
  if (!postedDate) return postedDate === null ? null : undefined;
  const postedAt = instantIn('postedDate', postedDate);
  // A program that sends back what it read has chosen nothing.
  if (postedAt === present.postedAt) return undefined;
  if (postedAt > now)
    throw invalidField(
      'postedDate',
      t('Date must not be in the future. To publish later, schedule the article.'),
    );
  if (postedAt < '1000') throw invalidField('postedDate', t('Date must not be before the year 1000'));
  return postedAt;
}

function timingOf(form: ArticleEdit, present: Present, now: string): Terms['timing'] {
  const isScheduled = present.status === 'scheduled';
  const isLive = present.status === 'approved';
  if (!form.publishAt) {
    if (isScheduled) return form.publishAt === null ? (form.publish ? 'now' : 'unschedule') : undefined;
    return form.publish && !isLive ? 'now' : undefined;
  }
  if (!form.publish && !isScheduled && !isLive) return undefined;

  const publishAt = instantIn('publishAt', form.publishAt);
  // A form may still hold the time at which its article went live.
  if (publishAt === present.publishAt || (isLive && publishAt <= now)) return undefined;
  if (isLive)
    throw conflict(t('This article is already live, so its edit cannot be scheduled.'), 'already-decided');
  if (publishAt <= now)
    throw invalidField('publishAt', t('That time has passed. Choose a later one, or publish now.'));
  return { publishAt };
}

function instantIn(field: keyof typeof labels, time: string): string {
  const issue = timeField(labels[field]).safeParse(time).error?.issues[0];
  if (issue) throw invalidField(field, issue.message);
  return new Date(time).toISOString();
}
