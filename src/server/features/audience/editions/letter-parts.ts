import type { Sponsor } from '#contract/calls/sponsors.ts';
import { editionMark } from '#contract/edition-mark.ts';
import { typedHref } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { accentOn, stocks } from '#contract/palette.ts';
import { sponsorPath } from '#contract/sponsors.ts';
import { headlineFace } from '#server/features/base/mail/mail-look.ts';
import { mailPicture } from '#server/features/base/mail/mail-picture.ts';
import { label, layoutTable, type Paper, type Part } from '#server/features/base/mail/newsletter-frame.ts';
import { escape, ink, rule, sans, soft } from '#server/features/base/mail/render-letter.ts';
import type { SiteSettings } from '#server/features/base/site/site-settings.ts';

/** Links to the site's pages keep the letter's language, and name the edition, if there is one to count for. None names the reader. */
export function paperOf(site: SiteSettings, url: string, editionId?: string): Paper<SiteSettings> {
  return {
    site,
    url,
    addressOf(link) {
      const plain = link.startsWith('/') ? url + link : link;
      if (!plain.startsWith(`${url}/`) || plain.startsWith(`${url}/files/`)) return plain;
      const address = url + typedHref(plain.slice(url.length));
      if (!editionId) return address;
      const marked = new URL(address);
      marked.searchParams.set(editionMark, editionId);
      return marked.href;
    },
  };
}

export function headingPart({ site }: Paper, words: string): Part {
  return {
    html: `<h2 dir="auto" class="large" style="margin:0 0 18px;${headlineFace(site)};font-size:32px;line-height:1.12;letter-spacing:-.01em">${escape(words)}</h2>`,
    text: words,
  };
}

export function onwardPart({ site, addressOf }: Paper, words: string, path: string): Part {
  const address = addressOf(path);
  return {
    html: `<p class="rule" style="margin:24px 0 0;padding-top:24px;border-top:${rule};text-align:center"><a href="${escape(address)}" class="accent" style="${label};color:${accentOn('light', site)}">${escape(words)}</a></p>`,
    text: `${words}:\n${address}`,
  };
}

/** Stands where a text breaks off. */
export function offerPart({ site, addressOf }: Paper, words: string, button: string, path: string): Part {
  const address = addressOf(path);
  const { paper, wash } = stocks[site.paperTone];
  return {
    html: `<table ${layoutTable} style="margin:24px 0"><tr><td class="wash" align="center" style="padding:24px 20px;background:${wash}">
<p class="ink" style="margin:0 0 16px;${headlineFace(site)};font-size:20px;line-height:1.3;color:${ink}">${escape(words)}</p>
<a href="${escape(address)}" class="button" style="display:inline-block;padding:13px 24px;border-radius:2px;background:${ink};color:${paper};${sans};font-size:15px;font-weight:bold;text-decoration:none">${escape(button)}</a>
</td></tr></table>`,
    text: `${words}\n${button}:\n${address}`,
  };
}

/** Its clicks are counted as on the site. Its views are not, since that would take a pixel. */
export function sponsorPart({ site, url }: Paper, { _id, name, image }: Sponsor): Part {
  const address = url + sponsorPath(_id, 'click');
  const source = mailPicture(image, url, 'whole');
  const picture =
    source &&
    `<img src="${escape(source)}" alt="" width="220" style="display:block;max-width:100%;height:auto;margin:0 auto 10px;border:0">`;
  return {
    html: `<table ${layoutTable} class="rule" style="margin-top:24px;border-top:${rule}"><tr><td align="center" style="padding-top:20px">
<p class="soft" style="margin:0 0 12px;${label};color:${soft}">${escape(t('Sponsored by'))}</p>
<a href="${escape(address)}" dir="auto" class="ink" style="${headlineFace(site)};font-size:19px;color:${ink};text-decoration:none">${picture ?? ''}${escape(name)}</a>
</td></tr></table>`,
    text: `${t('Sponsored by {name}', { name })}\n${address}`,
  };
}
