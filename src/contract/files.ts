import { limits } from './limits.ts';
import { msg, t } from './messages.ts';

export const fileKinds = ['document', 'audio', 'video'] as const;
export type FileKind = (typeof fileKinds)[number];

export interface FileFormat {
  kind: FileKind;
  /** What its bytes must be. */
  container: 'PDF' | 'MP3' | 'MP4' | 'Ogg' | 'WAV' | 'FLAC' | 'WebM';
  type: string;
}

/** By the ending of a file's name. */
// verbatim: names of formats
const formats = new Map<string, FileFormat>([
  ['pdf', { kind: 'document', container: 'PDF', type: 'application/pdf' }],
  ['mp3', { kind: 'audio', container: 'MP3', type: 'audio/mpeg' }],
  ['m4a', { kind: 'audio', container: 'MP4', type: 'audio/mp4' }],
  ['ogg', { kind: 'audio', container: 'Ogg', type: 'audio/ogg' }],
  ['oga', { kind: 'audio', container: 'Ogg', type: 'audio/ogg' }],
  ['opus', { kind: 'audio', container: 'Ogg', type: 'audio/ogg' }],
  ['wav', { kind: 'audio', container: 'WAV', type: 'audio/wav' }],
  ['flac', { kind: 'audio', container: 'FLAC', type: 'audio/flac' }],
  ['mp4', { kind: 'video', container: 'MP4', type: 'video/mp4' }],
  ['m4v', { kind: 'video', container: 'MP4', type: 'video/mp4' }],
  ['mov', { kind: 'video', container: 'MP4', type: 'video/quicktime' }],
  ['webm', { kind: 'video', container: 'WebM', type: 'video/webm' }],
]);

export const fileTooLarge = msg('The file is larger than the limit of 200 MB.');

/** Of a file's name, in lower case and without its dot. */
export function endingOf(name: string): string {
  return /\.([a-z0-9]{1,5})$/i.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function formatNamed(name: string): FileFormat | undefined {
  return formats.get(endingOf(name));
}

export function endingsOf(kind: FileKind): string[] {
  return [...formats].filter(([, format]) => format.kind === kind).map(([ending]) => `.${ending}`);
}

/** What speaks against a file before any of it is read. */
export function faultOfFile({ name, size }: { name: string; size: number }): string | undefined {
  if (!formatNamed(name)) {
    return t('Only a PDF, audio or video file can be uploaded. Its name must end in one of: {endings}', {
      endings: fileKinds.flatMap(endingsOf).join(' '),
    });
  }
  if (size > limits.fileBytes) return t(fileTooLarge);
  return size === 0 ? t('The file is empty.') : undefined;
}

/** An id ends in the file's size, so that whatever shows a file needs nothing but its address. */
export const fileIdPattern = '[a-z0-9]{20}-\\d{1,9}';

export function sizeInId(id: string): number {
  return Number(id.split('-')[1]);
}

/** Of `/files/ID/NAME`, with or without a query. Undefined for any other address. */
export function parseFileAddress(address: string): { id: string; size: number; name: string } | undefined {
  const [, id, name] =
    new RegExp(`^/files/(${fileIdPattern})/([a-z0-9-]+\\.[a-z0-9]+)(?:$|[?#])`).exec(address) ?? [];
  return id && name ? { id, size: sizeInId(id), name } : undefined;
}

/** Each once. An address with the site's name in front counts too. */
export function fileIdsIn(text: string | null): string[] {
  return [...new Set(text?.match(new RegExp(`(?<=/files/)${fileIdPattern}(?=/)`, 'g')))];
}
