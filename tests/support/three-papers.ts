import { ok } from './client.ts';

/** The README's papers, by the design that each starts from. All are made from the demo's stories. */
export const threePapers = {
  daily: {
    name: 'The Saltmarrow Post',
    tagline: 'News of the town, the harbour and the islands',
    sections: ['news', 'politics', 'economy', 'finance', 'worldNews', 'science', 'health', 'art', 'sports'],
    header: [{ label: 'Send a tip', to: '/pages/contact' }],
    lead: 'Swing bridge',
  },
  magazine: {
    name: 'Tideline',
    tagline: 'The sea, and the people beside it',
    sections: ['science', 'travel', 'art', 'environment'],
    header: [],
    lead: 'Gannet Point',
  },
  community: {
    name: 'Harbour Voice',
    tagline: 'Written by the people who live here',
    sections: [
      'news',
      'sports',
      'entertainment',
      'health',
      'travel',
      'environment',
      'technology',
      'politics',
    ],
    header: [],
    lead: 'Ten-man Town',
    look: { typePairing: 'friendly', mastheadLayout: 'band', accent: 'teal' },
  },
};

/** Turns the demo into one of them, by the calls that the dashboard makes. */
export async function makePaper(admin, design) {
  const { name, tagline, sections, header, lead, look = {} } = threePapers[design];
  ok(await admin.put('/site/design', { design }));
  ok(await admin.patch('/site/look', look));
  ok(await admin.patch('/site/settings', { name, tagline }));
  ok(await admin.patch('/site/menus', { sections, header }));
  const [story] = ok(await admin.get(`/approvedArticles?${new URLSearchParams({ search: lead })}`));
  ok(await admin.put(`/front/stories/${story._id}`, {}));
}
