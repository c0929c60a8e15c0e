import type { Story } from '../story.ts';

export const lanternReviewStories: Story[] = [
  {
    title: 'Review: The Salt Wives is a fine play with one storm too many',
    standfirst:
      'The Net Loft’s new drama about the herring strike has a magnificent first half, a real knife in ' +
      'every hand and twenty minutes that should go overboard.',
    byline: 'Arts Desk',
    publisher: 'The Lantern Review',
    tags: ['entertainment', 'art'],
    picture: {
      scene: 'theatre',
      alt: 'Actors on a lit stage between red curtains, seen from the audience.',
      caption: 'The Salt Wives is played on a set made from forty herring barrels.',
    },
    daysAgo: 7,
    popularity: 5,
    state: 'approved',
    body: `
      <p>For the first four minutes of The Salt Wives, nobody speaks. Nine women stand at a trough and gut
      herring, at the rate of one a second, while the light comes slowly up through the slats of the roof. The
      fish are rubber but the knives are not, and the cast have been practising since the spring. By the time
      the first line arrives, a request to borrow a bandage, you have understood the work, the cold and the
      wage. It is the best opening I have seen at the Net Loft.</p>
      <p>The play concerns the six weeks, a little over a century ago, when the women who packed the town’s
      herring refused to do so. They wanted another twopence a barrel. The catch rotted on the quay, their own
      husbands’ earnings rotted with it, and there are families in Ropewalk who can still tell you which side
      the people next door were on.</p>
      <p>The playwright, who grew up in that street, has had the sense to put the quarrel in a kitchen. The
      strike’s leader is married to a skipper who owes money on his nets. Every day that she holds out brings
      him nearer to losing the boat, and they are fond of each other, which makes it far worse. Their scenes
      are conducted almost entirely in remarks about food.</p>
      <p>The actor playing the leader is tremendous. She is small, hoarse and never still, and she lets you
      see that this woman enjoys being listened to and is ashamed of enjoying it. As the husband, a newcomer
      to the company does a great deal with a pair of boots. He takes them off at the start of each scene,
      more slowly as the weeks pass, and on the night when he keeps them on, a woman behind me said “Oh, no”
      quite loudly.</p>
      <h2>After the interval</h2>
      <p>Then comes the storm. There has already been one, briskly done with a sheet of tin, and it served its
      purpose. The second lasts twenty minutes and involves smoke, strobe lighting and a ghost. It drowns a
      character we have barely met so that everybody else can be reconciled at the funeral.</p>
      <p>No such thing happened. The real strike ended when the curers offered a penny and the women, who were
      hungry, voted to take it by a narrow margin. That is a sadder and more interesting conclusion, and the
      first half has been preparing us for it with great care. To be given a shipwreck instead is like
      watching someone build a chair and then sit on the floor.</p>
      <p>The curer himself is another weakness. He has a waistcoat and a cigar, and lacks only a railway line
      to tie somebody to. One brief speech, in which he reads out the prices he is getting abroad, suggests
      that he too has someone standing on his neck. I could have done with more of that and less of the
      cigar.</p>
      <h2>Barrels and voices</h2>
      <p>The design is a lesson in thrift. Forty barrels become the quay, the chapel and the marriage bed,
      rolled into place by the cast with a rumble that you feel through the benches. The songs, unaccompanied,
      are taken from a recording of the last surviving packer, and at the close her own voice comes in over
      the company’s, cracked and slightly ahead of the beat. I had been cross for a quarter of an hour by
      then, and it undid me anyway.</p>
      <p>Five of the nine women are amateurs, recruited from the town, and I could not reliably tell you
      which. The dialect is thick for ten minutes and then you stop noticing. From the left-hand benches a
      pillar hides the kitchen door, so book on the right.</p>
      <p>This is the first full-length play that the Net Loft has commissioned in eight years, and it deserves
      to travel. With one storm fewer it might be performed for a long time. Go, and take someone who
      remembers the quay as it was.</p>
      <p><em>Four stars out of five. At the Net Loft for three more weeks. Two hours and forty minutes, with
      an interval. Tickets from £12; one performance each week is captioned.</em></p>
    `,
  },
  {
    title: 'The same view, 4,000 times',
    standfirst:
      'A harbour clerk painted the sea from her office window every working day and told no one. The ' +
      'Custom House has hung the results, and they are extraordinary.',
    byline: 'Arts Desk',
    publisher: 'The Lantern Review',
    tags: ['art', 'entertainment'],
    picture: {
      scene: 'gallery',
      alt: 'Visitors looking at framed seascapes on a gallery wall.',
      caption: 'The paintings are shown in the building where they were made.',
    },
    daysAgo: 16,
    popularity: 3,
    state: 'approved',
    body: `
      <p>They were found in a stationery cupboard, in boxes marked “Dues, miscellaneous”. Each is about the
      size of a postcard and is painted on the back of a cancelled mooring receipt. Each shows the end of the
      north pier, a stretch of water and the left-hand half of Skerrow. There are 4,112 of them, and the woman
      who made them, a clerk in the harbour office for nineteen years, appears never to have mentioned it.</p>
      <p>Her family have asked that she go unnamed, on the ground that she would have hated all this. They
      knew that she owned a paintbox. They had assumed that she ate lunch.</p>
      <p>The Custom House gallery has put 900 of the pictures on show under the title Dinner Hour, and I went
      expecting a curiosity. A story as good as this one generally has to carry the art. I stayed until they
      began turning off the lights, and have been back twice.</p>
      <p>The first room does not promise much. The early sheets are careful and rather dull, with every stone
      of the pier accounted for and gulls like raised eyebrows. She is painting what she knows to be there.
      But the curator has hung them in order, in long rows, and as you walk you can watch her stop knowing.
      The gulls go in the second year. The stones go in the third. By the sixth the pier is a single stroke,
      put down with the confidence of someone signing for a parcel, and all her attention has moved to the
      water.</p>
      <h2>Eleven kinds of grey</h2>
      <p>She had a child’s tin of twelve colours and, to judge by the conservator’s report, used five. From
      these she got everything that the bay does: the brown stain of the river after rain, the hard green
      before an easterly, the days when the sea is brighter than the sky and the island seems to have come
      unstuck. One sheet, made in fog, is bare paper with a faint thickening towards the bottom. Anyone who
      lives here will recognise it at once, and may be able to tell you the time of year.</p>
      <p>The receipts play their part. The paper was cheap, and the printing shows through in reverse, so that
      ruled columns and the ghosts of small sums hang in every sky. At first she fought this with thicker
      paint. Later she began using one of the lines as her horizon.</p>
      <p>It is tempting to read a life into them, and the wall labels are a little too willing. There is a gap
      of seven weeks in the eleventh year, which we are told follows her husband’s death, and we are invited
      to find the pictures after it darker. I looked for a long time and I do not think that they are. The
      first shows a lovely day. That seems to me much the more terrible fact: it was a lovely day, and so she
      put it down.</p>
      <h2>The window</h2>
      <p>The last room is her office, which the gallery had been using to store chairs. It has been left empty
      apart from a stool. You sit, and there are the pier, the water and half of Skerrow, and you discover why
      it is only half. There is a drainpipe. She could have had the whole island by moving her chair a
      foot.</p>
      <p>I have two complaints. The top row is hung too high for anybody to see, let alone a visitor in a
      wheelchair, and the low lighting that watercolour requires has been taken as a licence to print the
      labels in grey. Magnifying glasses are provided, and the full set can be browsed on a screen by the
      stairs, where people queue to look up the day they were born.</p>
      <p>A dealer has reportedly offered a large sum to break up the collection. The family have instead given
      it to the town, on condition that it stays together and that nobody puts it on a tea towel. The shop is
      bearing this bravely.</p>
      <p><em>Dinner Hour is at the Custom House for ten more weeks. Admission is free, and there is a lift.
      The light in the last room is best at about one o’clock.</em></p>
    `,
  },
  {
    title: 'Seven things to hear at Brass on the Quay',
    standfirst:
      'Twenty-two bands, three days and one newly painted bandstand. Our guide to the festival, from ' +
      'the dawn chorale to the piece for tubas and foghorn.',
    byline: 'Arts Desk',
    publisher: 'The Lantern Review',
    tags: ['entertainment', 'art', 'travel'],
    picture: {
      scene: 'festival',
      alt: 'A brass band playing in a bandstand hung with bunting.',
      caption: 'The bandstand in Jubilee Gardens has been restored in time for the festival.',
    },
    daysAgo: 24,
    popularity: 5,
    state: 'approved',
    body: `
      <p>Brass on the Quay began as a way of using up a marquee. It now brings some 600 players and 9,000
      listeners to the town, and for three days it is impossible to buy a sandwich without queuing behind a
      euphonium. This year’s programme, published this week, lists 41 events, all but three of them free.
      Nobody can get to everything. These are the ones for which we would give up a seat in the pub.</p>
      <h2>The opening march</h2>
      <p>All 22 bands set off from the station at two-minute intervals, each playing something different, and
      proceed down Fore Street to the quay. Connoisseurs stand at Market Cross, where three can be heard at
      once. The cobbles at the bottom are hard on the lips, and the judges, who are hidden above the
      chemist’s, know it. First evening, six o’clock.</p>
      <h2>The Silver Band at home</h2>
      <p>Saltmarrow’s own band has been without its bandstand for two years, since a cornet player put a foot
      through the floor. The ironwork has been recast and the roof relined in pine, which the conductor says
      has given the basses back their bottom octave. The programme includes the march written for the original
      opening, recently found inside a piano stool. Bring a rug. Jubilee Gardens, second day, noon.</p>
      <h2>The beginners</h2>
      <p>Three years ago the primary school was given thirty dented instruments by a colliery band that was
      closing. Every child in the top two classes now learns one. They will play four pieces, of which the
      teacher promises that at least three will be recognisable, and will be joined for the last by eight
      parents who have been taking lessons in secret. Fish market, second day, two o’clock. The floor will
      have been hosed.</p>
      <h2>The test piece</h2>
      <p>This is the serious business. Six bands play the same fourteen minutes of fiendish music to an
      adjudicator shut in a curtained box, so that he cannot tell which is which. Hearing one work six times
      sounds like a punishment and is in fact the quickest musical education available: by the fourth you will
      have strong views on the flugelhorn entry. Port Ellery have won for three years running and are being
      gracious about it. Guildhall, second day, from three. Tickets £8.</p>
      <h2>The visitors</h2>
      <p>This year’s guests are an eleven-piece wedding band from the mountains of south-eastern Europe, who
      play from memory, at about twice the local speed, and regard a stage as a starting point. At their last
      festival they finished half a mile from where they began, with the audience. They will also give a
      morning workshop on counting in seven. The Net Loft, second night, nine o’clock. Tickets £14, standing
      only.</p>
      <h2>The dawn chorale</h2>
      <p>A dozen players go out on the first ferry and perform hymn tunes from the car deck as she crosses the
      harbour. This used to be a largely visual experience, owing to the engine. With the new electric boat it
      should be audible from both banks, and residents who do not wish to be moved to tears at ten to seven
      are advised to close their windows. Best from the north pier, last morning.</p>
      <h2>Tubas and foghorn</h2>
      <p>The festival’s commission is scored for sixteen tubas and the old compressed-air horn at Gannet
      Point, which enthusiasts have restored. The horn has one note and is two miles away, so its operator
      must come in nearly ten seconds early, on a signal given by telephone. The composer describes the piece
      as a slow conversation with someone who does not listen. The coastguard has been told. Fish Quay, last
      evening, at dusk, followed by the massed bands.</p>
      <h2>Getting there</h2>
      <p>Fore Street and the quay will be closed to traffic throughout. A free bus runs every fifteen minutes
      from the livestock market, and there are extra trains on the last night. Jubilee Gardens has level paths
      and a reserved area for wheelchairs, and the library will be open as a quiet room, with ear defenders to
      borrow for children.</p>
      <p>If it rains, outdoor events move to the fish market. If it only drizzles, they do not. Collecting
      buckets will go round for the school band, which needs a second trombone.</p>
    `,
  },
];
