export const editionStatuses = ['draft', 'scheduled', 'sending', 'stopped', 'sent'] as const;
export type EditionStatus = (typeof editionStatuses)[number];

/** Who of a list gets an edition. */
export const listParts = ['all', 'free', 'paying'] as const;
export type ListPart = (typeof listParts)[number];

/** Why an address gets no more newsletters. */
export const stopReasons = ['refused', 'bounced', 'complained'] as const;
export type StopReason = (typeof stopReasons)[number];
