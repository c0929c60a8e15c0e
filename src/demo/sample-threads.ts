import type { SceneName } from './illustrations/scenes.ts';

export interface SampleComment {
  /** A role, never a person. */
  by: string;
  text: string;
  likes?: number;
  isPinned?: true;
  replies?: SampleComment[];
}

export const sampleThreads: { scene: SceneName; comments: SampleComment[] }[] = [
  {
    scene: 'swingBridge',
    comments: [
      {
        by: 'Night Editor',
        text: 'We are collecting stories of the fourteen months without a bridge. How did you get across?',
        likes: 6,
        isPinned: true,
        replies: [
          { by: 'Deckhand', text: 'I crewed the launch. We carried two goats and a double bass.', likes: 14 },
          { by: 'District nurse', text: 'By Kiln Bridge, four times a day. I know every pothole.', likes: 5 },
          {
            by: 'Sample Reader',
            text: 'I mostly stayed on my own side, and found a better baker.',
            likes: 3,
          },
          { by: 'Sample Subscriber', text: 'By the launch, and I shall miss it on fine mornings.' },
        ],
      },
      {
        by: 'Shopkeeper',
        text: 'Our takings fell by a third while it was shut. Does anybody know who pays for the overrun?',
        likes: 9,
        replies: [
          { by: 'News Desk', text: 'We have put that to the council, and will report its answer.', likes: 4 },
        ],
      },
      { by: 'Retired teacher', text: 'It was right that the school bus went first.', likes: 11 },
    ],
  },
  {
    scene: 'greenStadium',
    comments: [
      {
        by: 'Season-ticket holder',
        text: 'I remember those early kick-offs. Do the batteries last through extra time?',
        likes: 7,
        replies: [
          { by: 'Sports Desk', text: 'A good question. I will ask at the next home match.', likes: 2 },
        ],
      },
      { by: 'Sample Reader', text: 'Could the swimming baths not do the same with their roof?', likes: 3 },
      { by: 'Sample Subscriber', text: 'Now spend the savings on that back four.', likes: 8 },
    ],
  },
  {
    scene: 'housing',
    comments: [
      {
        by: 'Sample Subscriber',
        text: 'I hope that some go to people who already work in the town.',
        likes: 4,
      },
    ],
  },
];
