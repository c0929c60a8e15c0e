export const designNames = ['daily', 'magazine', 'community'] as const;
export type DesignName = (typeof designNames)[number];

export const mostEarlierDesigns = 10;

export function isDesignName(id: string): id is DesignName {
  return designNames.some((name) => name === id);
}
