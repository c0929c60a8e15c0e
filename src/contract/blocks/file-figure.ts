import { formatSize } from '../file-size.ts';
import { endingOf, type FileKind, formatNamed, parseFileAddress } from '../files.ts';
import { t } from '../messages.ts';
import { itsWords, kind, type Kind } from './kind.ts';
import { type LinkFigure, linkWithCaption, readLinkFigure } from './link-figure.ts';

export function fileFigure(name: FileKind, compared: (facts: LinkFigure) => string): Kind<LinkFigure> {
  return kind({
    read: (element) => readLinkFigure(element, name),
    feed: ({ facts, children }) => [linkWithCaption(facts, children, detailsOfFile(facts.href))],
    mail: 'asInFeed',
    text: itsWords,
    isProse: false,
    compared: ({ facts }) => [compared(facts)],
  });
}

/** “PDF, 48 KB” for an upload. Of a file elsewhere, only its host is known for sure. */
export function detailsOfFile(href: string): string {
  const upload = parseFileAddress(href);
  if (upload)
    return t('{format}, {size}', {
      format: endingOf(upload.name).toUpperCase(),
      size: formatSize(upload.size),
    });
  const host = URL.canParse(href) && new URL(href).hostname;
  return host ? t('at {host}', { host }) : '';
}

/** The page's policy lets a player load from nowhere else. */
export function isPlayable(href: string): boolean {
  return parseFileAddress(href) !== undefined || (href.startsWith('https://') && URL.canParse(href));
}

export function mediaTypeAt(href: string): string | undefined {
  return formatNamed(href.replace(/[?#].*/s, ''))?.type;
}
