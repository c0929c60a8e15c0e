import type { Story } from '../story.ts';

export const storiesWithoutPictures: Story[] = [
  {
    title: 'Gale stops the Skerrow ferry',
    standfirst: '',
    byline: 'Night Editor',
    publisher: 'The Harbour Ledger',
    tags: ['news', 'travel'],
    daysAgo: 0,
    popularity: 6,
    state: 'approved',
    firstBody: `
      <p>All sailings to Skerrow are suspended, with gusts of 58 knots at the pier heads. The harbour master
      will decide within the hour when they can resume.</p>`,
    body: `
      <p>All sailings to Skerrow are suspended, with gusts of 58 knots at the pier heads. The Custom House is
      open to stranded passengers until the first boat tomorrow.</p>`,
    updates: [
      {
        byline: 'Night Editor',
        body: '<p>We are following the gale from both sides of the sound. Like the town, these updates are invented samples.</p>',
      },
      {
        byline: 'Sports Desk',
        headline: 'Last boat turns back at the pier heads',
        body: '<p>The ferry got as far as the outer light before her master brought her round. All 41 passengers are ashore, wet and unhurt.</p>',
        isPinned: true,
      },
      {
        byline: 'Sports Desk',
        body: '<p>The rowing club has carried its gigs up to the chapel yard. Training is off until the swell drops.</p>',
      },
      {
        byline: 'Night Editor',
        headline: 'Custom House opens for the night',
        body:
          '<p>Anybody who cannot get home to Skerrow can sleep in the long room. Use the door on the quay.</p>' +
          '<aside data-block="facts"><h4>If you are stranded</h4><ul><li>There are 60 camp beds, and soup from the bakery.</li>' +
          '<li>Today’s tickets are good for any sailing this week.</li><li>Dogs are welcome on a lead.</li></ul></aside>',
        isPinned: true,
      },
      {
        byline: 'Duty Editor',
        headline: 'Sea wall closed to walkers',
        body: '<p>Waves are coming over between the lido and the lighthouse. The harbour office asks people to stay behind the barriers, however good the photograph would be.</p>',
      },
      {
        byline: 'Night Editor',
        body: '<p>The wind has eased a little, to gusts of 49 knots. The harbour master will look again at first light.</p>',
      },
    ],
  },
  {
    title: 'Leave the foghorn alone',
    standfirst:
      'No ship needs it, and it wakes half of Westside. It is also the only public service that has never ' +
      'asked anybody to download an app.',
    byline: 'Comment Desk',
    publisher: 'The Harbour Ledger',
    tags: ['politics', 'environment'],
    daysAgo: 2,
    popularity: 8,
    state: 'approved',
    correction:
      'An earlier version said that the horn sounds every thirty seconds. It sounds every forty-five.',
    body: `
      <p>The harbour commissioners would like to switch off the foghorn, and their case is a good one. It
      costs £4,100 a year to maintain. Every vessel in the fleet carries a plotter that knows where it is to
      within a boat’s length. Last winter the horn sounded on 31 nights, once every forty-five seconds, and
      drew 64 complaints.</p>
      <p>But the commissioners consulted only the people with plotters. They did not ask the dinghy sailors,
      the sea swimmers or the anglers who walk out along the sands at low water and look up to find that the
      town has gone. Twice in the past five years somebody has come ashore by walking towards the noise.</p>
      <h2>What a spare is for</h2>
      <p>A harbour is full of things that are hardly ever needed. There are ladders in the quay wall that
      nobody has climbed since they were painted, and no one proposes to sell them for scrap. We keep them
      because the night on which they are wanted is the night on which everything cleverer has failed.</p>
      <p>There is a fair bargain to be had. Turn the horn ten degrees to seaward, as its own keeper has
      suggested, and Westside will hear much less of it. Then leave it to say the one thing it knows, which
      is that the land is over here.</p>`,
  },
  {
    title: 'Fore Street to close for nine nights',
    standfirst:
      'A water main laid in 1911 is being replaced. Shops stay open, and the night bus goes by Ropewalk.',
    byline: 'Business Desk',
    publisher: 'Market Cross Business',
    tags: ['news', 'economy'],
    daysAgo: 3,
    popularity: 2,
    state: 'approved',
    correction:
      'This article first gave the hour of closing as six in the evening. The street closes at eight.',
    body: `
      <p>Fore Street will be closed to traffic from eight in the evening until six in the morning for nine
      nights, starting on Monday, while 240 metres of water main are replaced. The iron pipe has burst three
      times since the spring.</p>
      <p>Both pavements stay open, and the trench will be covered with steel plates by day. Deliveries that
      cannot wait until six may use the yard behind the bakery. The night bus will run along Ropewalk, with a
      temporary stop outside the chapel.</p>
      <p>The water will be off for about two hours on the last night. Every address affected is to get a card
      through the door two days before.</p>`,
  },
  {
    title: 'What to know before the harbour swim',
    standfirst: 'The start has moved to the lifeboat slip, and the water is colder than last year.',
    byline: 'Sports Desk',
    publisher: 'The Touchline',
    tags: ['sports', 'health'],
    daysAgo: 0,
    popularity: 1,
    state: 'scheduled',
    body: `
      <p>The harbour swim starts at eleven this morning from the lifeboat slip, since the steps by the Custom
      House are being repaired. The course is the usual 400 metres, out to the red buoy and back.</p>
      <p>All 180 places are taken. Swimmers should sign in by half past ten and wear the orange cap that they
      are given. The best view is from the east pier, and the ferry will wait until the last one is out.</p>`,
  },
];
