import { type DesignedLook, designedLook } from './calls/designs.ts';
import { defaultLook } from './calls/look.ts';
import type { DesignName } from './designs.ts';

const original = designedLook.parse(defaultLook);
const withoutCounts = { showsViews: false, showsShares: false, showsRatings: false, showsPublishers: false };

export const designLooks: Record<DesignName, DesignedLook> = {
  daily: {
    ...original,
    ...withoutCounts,
    mastheadLayout: 'ruled',
    typePairing: 'traditional',
    paperTone: 'salmon',
    accent: 'navy',
  },
  magazine: {
    ...original,
    ...withoutCounts,
    mastheadLayout: 'cover',
    typePairing: 'elegant',
    paperTone: 'white',
    ownAccent: '#c8240f',
  },
  community: original,
};
