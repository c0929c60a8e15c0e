import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Frequency } from '#contract/digest.ts';
import { kickerOf, sponsoredLabel } from '#contract/kicker.ts';
import { languageAttributes } from '#contract/language.ts';
import { msg, t } from '#contract/messages.ts';
import { accentOn, stocks } from '#contract/palette.ts';
import { croppedPicture, parsePictureAddress } from '#contract/picture-address.ts';
import { shapeOf } from '#contract/picture-shape.ts';
import { isSetLarge, summaryOf } from '#contract/story-in-type.ts';
import { headlineFace } from '#server/features/base/mail/mail-look.ts';
import {
  escape,
  ink,
  nameplateHtml,
  rule,
  sans,
  serif,
  sides,
  smallPrint,
  soft,
} from '#server/features/base/mail/render-letter.ts';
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

type Page = Issue & Record<'subject' | 'dateline' | 'onward' | 'reason' | 'leaveUrl', string>;

const label = `${sans};font-size:12px;font-weight:bold;letter-spacing:.06em;text-transform:uppercase`;
const layoutTable = 'role="presentation" width="100%" cellpadding="0" cellspacing="0"';
const leaving = msg('Unsubscribe, or change how often');

export function digestText({ site, url, dateline, stories, onward, reason, leaveUrl }: Page): string {
  const blocks = [
    `${site.name}\n${dateline}`,
    ...stories.map((story) =>
      [
        story.articleTitle,
        [labelsOf(story, site), story.isPremium && t('Premium')].filter(Boolean).join(' · '),
        summaryOf(story),
        url + story.path,
      ]
        .filter(Boolean)
        .join('\n'),
    ),
    `${onward}:\n${url}/allArticles`,
    `-- \n${reason}\n${t(leaving)}:\n${leaveUrl}`,
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** Tables and inline styles, which is all that every mail program lays out alike. */
export function digestHtml(page: Page): string {
  const { site, url, subject, dateline, stories, onward, reason, leaveUrl } = page;
  const { paper } = stocks[site.paperTone];
  const [lead, ...others] = stories;
  const besideSubject = others.slice(0, 3).map(({ articleTitle }) => articleTitle);
  return `<!doctype html>
<html ${languageAttributes()}>
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;background:${paper};color:${ink}">
<div style="display:none">${escape(besideSubject.join(' · '))}</div>
<table ${layoutTable} ${languageAttributes()} style="background:${paper}"><tr><td></td><td width="560" style="padding:32px 20px;${serif};overflow-wrap:anywhere">
<h1 dir="auto" style="margin:0;font-size:36px;line-height:1.1;letter-spacing:-.02em;text-align:center"><a href="${escape(url)}" style="color:${ink};text-decoration:none">${nameplateHtml({ ...site, url })}</a></h1>
<p style="margin:10px 0 24px;padding-bottom:14px;border-bottom:3px double ${ink};${sans};font-size:13px;color:${soft};text-align:center">${escape(dateline)}</p>
${lead ? leadHtml(lead, page) : ''}
${others.map((story) => storyHtml(story, page)).join('\n')}
<p style="margin:24px 0 0;padding:20px 0;border-top:${rule};border-bottom:3px double ${ink};text-align:center">${link(`${url}/allArticles`, onward, `${label};color:${accentOn('light', site)}`)}</p>
<p style="${smallPrint};text-align:center">${escape(reason)}<br>${link(leaveUrl, t(leaving), `color:${soft}`)}</p>
</td><td></td></tr></table>
</body>
</html>
`;
}

function leadHtml(story: ArticleCard, page: Page): string {
  if (!story.articleImage) return wordsHtml(story, page, isSetLarge(story) ? 40 : 30, 21);
  return `<div style="margin-bottom:16px">${pictureHtml(story, page, 560)}</div>${wordsHtml(story, page, 30, 18)}`;
}

function storyHtml(story: ArticleCard, page: Page): string {
  const cell = 'valign="top" style="padding-top:20px';
  const picture = pictureHtml(story, page, 140);
  return `<table ${layoutTable} style="margin-top:20px;border-top:${rule}"><tr>
<td ${cell}">${wordsHtml(story, page, isSetLarge(story) ? 27 : 21, picture ? 16 : 18)}</td>
${picture && `<td width="25%" ${cell};padding-${sides().start}:16px">${picture}</td>`}
</tr></table>`;
}

function labelsOf(story: ArticleCard, site: Page['site']): string {
  return [kickerOf(story, site), sponsoredLabel(story)].filter(Boolean).join(' · ');
}

function wordsHtml(story: ArticleCard, { site, url }: Page, headlinePx: number, textPx: number): string {
  const premium = ` <span style="padding:2px 5px;background:#f5c932;color:${ink};white-space:nowrap">${escape(t('Premium'))}</span>`;
  return `<p dir="auto" style="margin:0 0 6px;${label};line-height:1.6;color:${accentOn('light', site)}">${escape(labelsOf(story, site))}${story.isPremium ? premium : ''}</p>
<h2 dir="auto" style="margin:0 0 8px;${headlineFace(site)};font-size:${headlinePx}px;line-height:1.15">${link(url + story.path, story.articleTitle, `color:${ink};text-decoration:none`)}</h2>
<p dir="auto" style="margin:0 0 8px;${serif};font-size:${textPx}px;line-height:1.45;color:${soft}">${escape(summaryOf(story))}</p>
<p style="margin:0;${sans};font-size:13px;color:${soft}"><bdi>${escape(story.authorName)}</bdi> · ${escape(t('{minutes} min read', { minutes: story.readingMinutes }))}</p>`;
}

/** Few mail programs crop, so the server does. */
function pictureAt(address: string, focus: ArticleCard['imageFocus'], kept: number): string {
  const upload = parsePictureAddress(address);
  if (!upload) return address;
  if (upload.height > upload.width) return croppedPicture(upload, 'square', focus).address;
  if (shapeOf(upload) === 'panorama') return croppedPicture(upload, 'landscape', focus).address;
  return upload.width > kept ? `/pictures/${upload.id}/${kept}.webp` : address;
}

function pictureHtml(
  { articleImage, imageFocus, imageAlt, articleTitle, path }: ArticleCard,
  { url }: Page,
  width: number,
): string {
  if (!articleImage) return '';
  const address = pictureAt(articleImage, imageFocus, width > 200 ? 1200 : 400);
  const source = address.startsWith('/') ? url + address : address;
  const look = `display:block;width:100%;max-width:${width}px;height:auto;max-height:${width}px;object-fit:cover;border:0;${sans};font-size:12px;color:${soft}`;
  return `<a href="${escape(url + path)}"><img src="${escape(source)}" alt="${escape(imageAlt || articleTitle)}" width="${width}" style="${look}"></a>`;
}

function link(address: string, words: string, look: string): string {
  return `<a href="${escape(address)}" style="${look}">${escape(words)}</a>`;
}
