import type { Biography } from '#contract/calls/accounts.ts';

/** Those who have a byline and no account, by the calling that stands for their name. */
export const guests: Record<string, Biography> = {
  'Footpath Society Secretary': {
    jobTitle: 'Guest columnist',
    biography:
      'A sample guest, who walks every right of way in the district once a year and sends the column in by post.',
  },
  'Island Warden': {
    jobTitle: 'Guest contributor',
    biography: 'A sample guest, who counts the seabirds each summer and reports when the boat can land.',
  },
};

export const desks: Record<string, Biography> = {
  'News Desk': {
    jobTitle: 'Council, courts and housing',
    biography: 'A sample desk. It sits through the meetings so that the town need not.',
  },
  'Science Desk': {
    jobTitle: 'Sea, sky and health',
    biography:
      'A sample desk. It follows what is being measured along this coast, and asks what the figures mean.',
  },
};
