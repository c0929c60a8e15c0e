import type { MediaItem, MediaKind } from '#contract/calls/media.ts';
import { type Message, msg, t } from '#contract/messages.ts';

export const kindChoices: { value: MediaKind; label: Message }[] = [
  { value: 'picture', label: msg('Pictures') },
  { value: 'document', label: msg('Documents') },
  { value: 'audio', label: msg('Audio') },
  { value: 'video', label: msg('Video') },
];

export const searchLabel = msg('Search caption, credit or file name');

export function titleOf({ kind, name, alt, caption }: MediaItem): string {
  return (kind === 'picture' ? caption || alt || name : alt || name) || t('Picture without a caption');
}

export function nothingFound(kind: MediaKind, search: string): string {
  return search
    ? t(
        '{kind, select, picture {No picture} document {No document} audio {No audio} other {No video}} matches “{search}”.',
        { kind, search },
      )
    : t(
        '{kind, select, picture {No pictures yet.} document {No documents yet.} audio {No audio yet.} other {No videos yet.}}',
        { kind },
      );
}
