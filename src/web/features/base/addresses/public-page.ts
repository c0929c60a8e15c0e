import type { MetaDescriptor } from 'react-router';
import { feedPath } from '#contract/addresses.ts';
import type { Site } from '#contract/calls/site.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { offeredLanguages, pathInLanguage } from '#contract/language-tags.ts';
import { cardPicture, linkPicture, parsePictureAddress } from '#contract/picture-address.ts';
import type { FocalPoint } from '#contract/picture-shape.ts';
import { titleTags } from '#web/shared/site/page-title.ts';

export interface PublicPage {
  path: string;
  /** Each page of a list is a page of its own to a search engine. */
  page?: number;
  title?: string;
  description?: string;
  /** Without one, the card shows the paper's logo. */
  picture?: string | null;
  pictureAlt?: string;
  /** Given for a story's cover, which may be cropped. A logo or a portrait is shown whole. */
  cover?: { focus: FocalPoint | undefined };
  /** Of a picture that is no upload. */
  pictureSize?: { width: number; height: number };
  /** Whether the page has a feed of its own. */
  hasFeed?: boolean;
  type?: 'website' | 'article' | 'profile';
}

/** The `meta` of a page that should be found: its title, its canonical link, and its card for sharing. */
export function publicPage(site: Site, about: PublicPage): MetaDescriptor[] {
  const { path, page = 1, title, description, type = 'website' } = about;
  const address = path + (page > 1 ? `?page=${page}` : '');
  // An article is in one language, whichever surrounds it, and names its own translations.
  const isInEveryLanguage = type !== 'article';
  const url = site.origin + (isInEveryLanguage ? prefixed(address) : address);
  const picture = pictureUrl(site.origin, about.picture);
  const card = {
    type,
    url,
    site_name: site.name,
    title: title ?? site.name,
    description: description || site.tagline,
    ...cardImage(site.origin, picture ? about.picture : site.logo, about),
    'image:alt': picture && about.pictureAlt,
  };
  return [
    ...titleTags(site, title, description),
    { tagName: 'link', rel: 'canonical', href: url },
    ...(isInEveryLanguage ? alternates(site, address) : []),
    ...(about.hasFeed
      ? [
          {
            tagName: 'link',
            rel: 'alternate',
            type: 'application/atom+xml',
            title: `${card.title} | ${site.name}`,
            href: prefixed(feedPath(path)),
          },
        ]
      : []),
    { name: 'robots', content: 'max-image-preview:large' },
    // X takes everything else from the Open Graph tags.
    { name: 'twitter:card', content: picture && type !== 'profile' ? 'summary_large_image' : 'summary' },
    ...Object.entries(card).flatMap(([key, content]) =>
      content ? [{ property: `og:${key}`, content }] : [],
    ),
  ];
}

function alternates(site: Site, path: string): MetaDescriptor[] {
  if (site.otherLanguages.length === 0) return [];
  return [...offeredLanguages(site), 'x-default'].map((tag) => ({
    tagName: 'link',
    rel: 'alternate',
    hrefLang: tag,
    href: site.origin + pathInLanguage(site, tag, path),
  }));
}

/** With the size given, a network shows the picture the first time that a link is shared. */
function cardImage(
  origin: string,
  picture: string | null | undefined,
  { pictureSize, cover }: PublicPage,
): Record<string, string | undefined> {
  const upload = parsePictureAddress(picture ?? '');
  const jpeg = upload && (cover ? linkPicture(upload, cover.focus) : cardPicture(upload));
  const { address, width, height } = jpeg ?? { address: picture, ...pictureSize };
  return {
    image: pictureUrl(origin, address),
    'image:width': width?.toString(),
    'image:height': height?.toString(),
  };
}

/** An avatar of initials is SVG, which no card can show. */
export function pictureUrl(origin: string, picture?: string | null): string | undefined {
  return picture && !picture.startsWith('/api/') ? new URL(picture, origin).href : undefined;
}
