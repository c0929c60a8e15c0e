import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Frequency } from '#contract/digest.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { choicesPath, type LetterLink } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import { onwardPart, paperOf } from '#server/features/audience/editions/letter-parts.ts';
import { storyCards } from '#server/features/audience/editions/story-parts.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { fullDate, layOutNewsletter } from '#server/features/base/mail/newsletter-frame.ts';
import type { SiteSettings } from '#server/features/base/site/site-settings.ts';

/** An edition as every reader gets it. Cards hold teasers only, so no letter can carry more. */
export interface Issue {
  site: SiteSettings;
  url: string;
  frequency: Frequency;
  day: string;
  stories: ArticleCard[];
  /** How many more were published than are shown. */
  more: number;
}

/** A preview has no link, since it belongs to no subscription. */
type Write = (reader: { email: string; link?: LetterLink }) => Letter & Required<Pick<Letter, 'laidOut'>>;

export function digestWriter({ site, url, frequency, day, stories, more }: Issue, editionId?: string): Write {
  const paper = paperOf(site, url, editionId);
  const headlines = stories.map(({ articleTitle }) => articleTitle);
  const subject = headlines[0] ?? site.name;
  const dateline = t('{frequency, select, daily {The daily digest} other {The weekly digest}} · {date}', {
    frequency,
    date: fullDate(day),
  });
  const onward = more > 0 ? t('And {more, number} more on the site', { more }) : t('All articles');
  const layOut = layOutNewsletter(paper, {
    subject,
    preview: headlines.slice(1, 4).join(' · '),
    dateline,
    parts: [...storyCards(paper, stories), onwardPart(paper, onward, '/allArticles')],
    reason: t(
      '{frequency, select, daily {You get this because you asked for the daily digest of {site}.} other {You get this because you asked for the weekly digest of {site}.}}',
      { frequency, site: site.name },
    ),
    leaving: t('Unsubscribe, or change how often'),
  });
  return ({ email, link }) => {
    const path = link ? choicesPath(link) : '/digest';
    const button = { label: t('Unsubscribe'), path };
    return {
      to: email,
      subject,
      heading: dateline,
      paragraphs: headlines,
      button,
      laidOut: layOut(url + prefixed(path)),
    };
  };
}
