import { unsubscribePath } from '#contract/digest.ts';
import { t } from '#contract/messages.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { digestHtml, digestText, type Issue } from './render-digest.ts';

const fullDate = new Intl.DateTimeFormat('en-US', { dateStyle: 'full', timeZone: 'UTC' });

/** A preview has no token, since it belongs to no subscription. */
export function digestLetter(
  issue: Issue,
  { email, token }: { email: string; token?: string },
): Letter & Required<Pick<Letter, 'laidOut'>> {
  const { site, url, frequency, day, stories, more } = issue;
  const leavePath = token ? unsubscribePath(token) : '/digest';
  const subject = stories[0]?.articleTitle ?? site.name;
  const page = {
    ...issue,
    subject,
    dateline: `The ${frequency} digest · ${fullDate.format(new Date(day))}`,
    onward: more > 0 ? `And ${more.toLocaleString('en')} more on the site` : t('All articles'),
    reason: `You get this because you asked for the ${frequency} digest of ${site.name}.`,
    leaveUrl: url + leavePath,
  };
  return {
    to: email,
    subject,
    heading: page.dateline,
    paragraphs: stories.map(({ articleTitle }) => articleTitle),
    button: { label: t('Unsubscribe'), path: leavePath },
    headers: token
      ? {
          'List-Unsubscribe': `<${url}/api${leavePath}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
    laidOut: { text: digestText(page), html: digestHtml(page) },
  };
}
