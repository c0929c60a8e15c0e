import { currentLanguage } from '#contract/language.ts';
import { choicesPath, type LetterLink } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { digestHtml, digestText, type Issue } from './render-digest.ts';

/** A preview has no link, since it belongs to no subscription. */
export function digestLetter(
  issue: Issue,
  { email, link }: { email: string; link?: LetterLink },
): Letter & Required<Pick<Letter, 'laidOut'>> {
  const { site, url, frequency, day, stories, more } = issue;
  const leavePath = link ? choicesPath(link) : '/digest';
  const subject = stories[0]?.articleTitle ?? site.name;
  const page = {
    ...issue,
    subject,
    dateline: t('{frequency, select, daily {The daily digest} other {The weekly digest}} · {date}', {
      frequency,
      date: fullDate(day),
    }),
    onward: more > 0 ? t('And {more, number} more on the site', { more }) : t('All articles'),
    reason: t(
      '{frequency, select, daily {You get this because you asked for the daily digest of {site}.} other {You get this because you asked for the weekly digest of {site}.}}',
      { frequency, site: site.name },
    ),
    leaveUrl: url + leavePath,
  };
  return {
    to: email,
    subject,
    heading: page.dateline,
    paragraphs: stories.map(({ articleTitle }) => articleTitle),
    button: { label: t('Unsubscribe'), path: leavePath },
    laidOut: { text: digestText(page), html: digestHtml(page) },
  };
}

/** Making a format takes far longer than using one, and each subscriber's letter needs it. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function fullDate(day: string): string {
  const { tag } = currentLanguage();
  const format = dateFormats.get(tag) ?? new Intl.DateTimeFormat(tag, { dateStyle: 'full', timeZone: 'UTC' });
  dateFormats.set(tag, format);
  return format.format(new Date(day));
}
