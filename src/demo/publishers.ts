import type { PublisherName } from './story.ts';

interface SamplePublisher {
  name: PublisherName;
  description: string;
  emblem: 'anchor' | 'wave' | 'pennant' | 'scales' | 'lantern' | 'compass';
}

export const publishers: SamplePublisher[] = [
  {
    name: 'The Harbour Ledger',
    description:
      'News from the quay, the Guildhall and both banks of the Marrow, with the minutes read in full.',
    emblem: 'anchor',
  },
  {
    name: 'Tideline Science',
    description:
      'What researchers are finding in the sea, on the cliffs and overhead, and how sure they are.',
    emblem: 'wave',
  },
  {
    name: 'The Touchline',
    description:
      'Football at Cooper’s Field, gig racing in the Sound and any other sport played in a crosswind.',
    emblem: 'pennant',
  },
  {
    name: 'Market Cross Business',
    description: 'The shops, boats and workshops that pay the town’s wages, with the sums shown.',
    emblem: 'scales',
  },
  {
    name: 'The Lantern Review',
    description: 'Theatre, music and exhibitions, reviewed by critics who buy their own tickets.',
    emblem: 'lantern',
  },
  {
    name: 'Far Shore Dispatch',
    description: 'Journeys that start in Saltmarrow, and distant events that end up here.',
    emblem: 'compass',
  },
];
