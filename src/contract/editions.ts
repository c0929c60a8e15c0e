export const readerKinds = ['free', 'paying'] as const;
export type ReaderKind = (typeof readerKinds)[number];

export const editionLimits = {
  stories: 30,
  /** Gmail cuts off a larger letter, and the way to unsubscribe with it. */
  letterBytes: 100_000,
} as const;

export const editionsDeskPath = '/dashboard/editions';

export function editionDeskPath(id: string): string {
  return `/write/edition/${id}`;
}

export function editionPath(id: string): string {
  return `/editions/${id}`;
}

export function editionArchivePath(listSlug?: string): string {
  return listSlug ? `/editions?list=${encodeURIComponent(listSlug)}` : '/editions';
}
