export const sponsorPlaces = ['front', 'section', 'article'] as const;
export type SponsorPlace = (typeof sponsorPlaces)[number];

/** Where a view is counted, and where a click is counted on its way to the sponsor. */
export function sponsorPath(id: string, deed: 'view' | 'click'): string {
  return `/sponsor/${id}/${deed}`;
}
