import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { withoutLooseEnds } from '#contract/blocks/notes.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { Audience } from '#contract/choices.ts';
import { t } from '#contract/messages.ts';
import { summaryOf } from '#contract/story-in-type.ts';
import type { Paper, Part } from '#server/features/base/mail/newsletter-frame.ts';
import { paragraphsHtml } from '#server/features/base/markup/html.ts';
import type { SiteSettings } from '#server/features/base/site/site-settings.ts';
import { liveCards, readArticle } from '#server/features/newsroom/articles/read-articles.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { bodyPart } from './body-part.ts';
import { offerPart, onwardPart } from './letter-parts.ts';
import { storyHead } from './story-parts.ts';

type Parts = (Part | undefined)[];

/** As much of a story as the reader may read and a letter can hold. Undefined once it is no longer live. */
export async function mailedStory(
  db: Database,
  paper: Paper<SiteSettings>,
  id: string,
  audience: Audience,
  fits: (parts: Parts) => boolean,
): Promise<Parts | undefined> {
  if ((await liveCards(db, [{ id }])).length === 0) return undefined;
  const story = await readArticle(db, id, { audience });
  const { articleBody, articleDescription, locked, path, linked } = story;
  const blocks = parseOnServer(
    articleBody ?? paragraphsHtml(locked ? summaryOf({ ...story, standfirst: '' }) : articleDescription),
  );

  function upTo(count: number): Parts {
    const html = htmlOf(withoutLooseEnds(blocks.slice(0, count), blocks.slice(count)));
    const ending =
      count < blocks.length
        ? offerPart(paper, t('This story is longer than a letter can hold.'), t('Read the rest'), path)
        : endingOf(paper, story);
    return [storyHead(paper, story), bodyPart(paper, html, { address: paper.url + path, linked }), ending];
  }

  const whole = upTo(blocks.length);
  if (fits(whole)) return whole;
  let [fitting, tooMany] = [0, blocks.length];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (fits(upTo(middle))) fitting = middle;
    else tooMany = middle;
  }
  return upTo(fitting);
}

function endingOf(paper: Paper, { locked, isPremium, path }: ArticleDetails): Part {
  if (!locked) return onwardPart(paper, t('Read it on the web'), path);
  const words = isPremium
    ? t('The rest of this story is for paying readers.')
    : t('The rest of this story is for readers with a free account.');
  return offerPart(paper, words, t('Keep reading'), path);
}
