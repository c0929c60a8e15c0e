import type { Story } from '../story.ts';

export const touchlineStories: Story[] = [
  {
    title: 'The Green Revolution: How Sustainability is Shaping the Future',
    standfirst:
      'From a solar roof to a pitch watered by stored rain, eco-friendly innovations have cut ' +
      'Saltmarrow Town’s bills and given other small clubs a plan to copy.',
    byline: 'Sports Desk',
    publisher: 'The Touchline',
    tags: ['sports', 'environment', 'innovation'],
    picture: {
      scene: 'greenStadium',
      alt:
        'A football ground beside a harbour, with solar panels on its roof and wind turbines behind the ' +
        'stand.',
      caption: 'Cooper’s Field now makes more electricity in a year than it uses.',
    },
    daysAgo: 0,
    popularity: 10,
    state: 'featured',
    body: `
      <p>Three winters ago, Saltmarrow Town asked the league whether they could kick off at one o’clock. The
      reason given was supporters’ travel. The true reason, the club now admits, was that it could not afford
      to switch on the floodlights.</p>
      <p>This week the same club published accounts showing that Cooper’s Field generated more electricity
      over the past year than it used. An energy bill that peaked at £61,000 has fallen to £9,000, most of it
      standing charges and power bought on still winter evenings. For a side whose average gate is 1,140, the
      difference is roughly the cost of a back four.</p>
      <p>“I would love to tell you we did it for the planet,” said the club’s chair. “We did it because the
      treasurer put the bill on the table and nobody spoke for a full minute. The planet came into it later,
      and now we are unbearable on the subject.”</p>
      <h2>The roof came first</h2>
      <p>The Harbour Stand needed a new roof in any case. Its 420 solar panels face south across the water,
      with nothing to shade them but the occasional mast. Behind the Ropewalk End, two wind turbines on the
      old coal wharf do most of their work in the months when the panels do least.</p>
      <p>The difficulty is that a football ground wants its power all at once, and usually after dark. The
      answer stands in the former kit store: a bank of batteries retired from the county’s buses. They no
      longer hold enough charge to climb to High Tarrow twelve times a day, but they can run the new
      floodlights, the kitchen and the showers for five hours.</p>
      <p>Rain from the roof drains into a tank beneath the car park, which holds 90,000 litres. Last summer
      the pitch went from the final whistle of one season to the first of the next without mains water. It is
      fed with composted seaweed that the council used to pay to have removed from the slipways.</p>
      <p>“You rinse it, you leave it a year, and you warn the neighbours,” said the head groundskeeper. “The
      roots are an inch deeper than they were. We lost one match to waterlogging last season. It used to be
      five.”</p>
      <h2>Who paid</h2>
      <p>The work cost £540,000. A county grant met £180,000, and the rest came from 900 supporters who bought
      community shares, some for as little as £25. They receive three per cent a year. Savings and sales of
      surplus power to the ice plant on Fish Quay should repay them in about eight years, provided that the
      batteries last as long as promised.</p>
      <p>Not everything has worked. A robot mower was withdrawn after it twice left the ground by the players’
      gate. Returnable cups proved so popular as souvenirs that 3,000 vanished in a month, and the club has
      since ordered uglier ones. More seriously, residents of Ropewalk complained that the turning blades
      threw flickering shadows into their kitchens. The turbines now stop for forty minutes on bright winter
      afternoons.</p>
      <h2>The part a roof cannot fix</h2>
      <p>An audit by the county college found that the ground itself had only ever accounted for a third of
      the club’s emissions. Nearly all the rest comes from people getting there. Six in ten home supporters
      arrive by car, although most live within two miles.</p>
      <p>“It is a very good building with a traffic jam attached,” said the lecturer who led the audit. “To
      their credit, they printed that in the programme.”</p>
      <p>From next month a match ticket will include the bus fare from anywhere in the borough, and the
      Skerrow ferry will hold its last sailing until half an hour after the final whistle. The first team has
      agreed to take the train to the seven away grounds that are near a station.</p>
      <p>Eleven other clubs have now sent someone to look at the kit store. Each leaves with a folder
      containing the drawings, the contracts and a page headed “Mistakes”. The club charges nothing for it,
      though visitors from Port Ellery, the chair said, were asked to pay for their own tea.</p>
      <p>Town’s next home match kicks off at a quarter to eight, under lights.</p>
    `,
  },
  {
    title: 'Ten-man Town stun Port Ellery in the last minute',
    standfirst:
      'Saltmarrow Town 3, Port Ellery 2. Two goals down and a player short, the home side reached the ' +
      'cup quarter-finals with a corner that nobody meant.',
    byline: 'Sports Desk',
    publisher: 'The Touchline',
    tags: ['sports', 'news'],
    picture: {
      scene: 'pitch',
      alt: 'A football pitch seen from above, with two teams spread across the grass.',
      caption: 'A crowd of 2,860 saw the tie, the largest at Cooper’s Field for nineteen years.',
    },
    daysAgo: 2,
    popularity: 9,
    state: 'approved',
    body: `
      <p>The winning goal will be described in the pubs of Saltmarrow as a piece of vision, so it should be
      recorded here that the left back was aiming for the near post and slipped. The ball climbed, met the
      wind coming off the harbour, changed its mind and dropped under the bar. Port Ellery’s goalkeeper was
      still appealing, to nobody and for nothing, when the first substitutes reached the corner flag.</p>
      <p>It completed a recovery that had looked out of the question at half-time. The visitors play two
      divisions above Town and train four mornings a week, and for 45 minutes the difference was plain. They
      scored after nine, their centre forward stepping between two defenders to head in a cross that neither
      had thought worth attacking. The second, on the half-hour, came at the end of fourteen passes and drew
      some reluctant applause from the Harbour Stand.</p>
      <p>Worse followed. Five minutes before the interval Town’s holding midfielder, already booked for a
      trip, took hold of a shirt on the halfway line and was slow to give it back. He was walking before the
      referee had found the card.</p>
      <h2>A change of ends</h2>
      <p>The manager’s response was to take off a defender. Town came out with three at the back, two up front
      and, more to the point, a freshening south-westerly behind them. The captain had won the toss and chosen
      to face it first, a decision that had been widely discussed in the queue for pies.</p>
      <p>“He had looked at the shipping forecast,” the manager said. “Force four, increasing six. All we had
      to do was stay in the game until it increased. We very nearly didn’t.”</p>
      <p>Port Ellery continued to play short passes out of defence, and the passes began to stop short. In the
      56th minute one of them held up on the edge of the area, where Town’s number nine, who had been
      delivering post since six that morning, arrived first and drove it low inside the far upright.</p>
      <p>The visitors should have settled the tie soon afterwards. Their winger went through alone and did
      everything properly, only for the home goalkeeper to turn the shot on to the post with his heel. The
      rebound rolled the length of the goal line and was hacked into the car park.</p>
      <p>The equaliser, after 74 minutes, was the best goal of the night. A seventeen-year-old substitute, in
      his coach’s words “all knees and no fear”, collected a throw on the right, went outside one opponent and
      inside another, and pulled the ball back for the captain to sweep home from twelve yards. It was his
      first goal in 61 matches and he had no celebration ready. He shook hands with a steward.</p>
      <h2>Holding on</h2>
      <p>With extra time approaching and two players stretching out cramp, Town appeared content to keep the
      ball near the corner. That was how they won the corner. Four added minutes followed the goal, during
      which the Port Ellery goalkeeper came forward twice and the home side’s clearances, carried by the gale,
      kept rolling all the way to his empty net and narrowly past it.</p>
      <table>
        <thead>
          <tr><th>Match figures</th><th>Town</th><th>Port Ellery</th></tr>
        </thead>
        <tbody>
          <tr><td>Shots</td><td>8</td><td>17</td></tr>
          <tr><td>Shots on target</td><td>4</td><td>7</td></tr>
          <tr><td>Corners</td><td>3</td><td>9</td></tr>
          <tr><td>Possession</td><td>34%</td><td>66%</td></tr>
        </tbody>
      </table>
      <p>The visiting manager made no complaint. “We come from a port as well,” he said. “We are supposed to
      know about wind.”</p>
      <p>Victory is worth £6,500 in prize money and a place in the last eight of the County Cup for the first
      time in a generation. Town will be away to Withy Cross or Tarrow Athletic, whose tie was postponed. They
      will be without the dismissed midfielder, and probably without the goalkeeper, who finished the match
      with two fingers taped together and was taken for an X-ray afterwards.</p>
      <p>The left back stayed on the pitch for half an hour, signing programmes. Asked by a small boy whether
      he had meant it, he said that he had been working on it for weeks.</p>
    `,
  },
  {
    title: 'Four seconds, six oars and the long way round the Stacks',
    standfirst:
      'Saltmarrow’s women won the Sound gig race by steering away from the finish. Their cox explains ' +
      'why the longer course was the quicker one.',
    byline: 'Sports Desk',
    publisher: 'The Touchline',
    tags: ['sports', 'health'],
    picture: {
      scene: 'rowing',
      alt: 'Long wooden rowing boats racing across choppy water, each with a cox in the stern.',
      caption: 'The leading gigs turn for home in Skerrow Sound.',
    },
    daysAgo: 11,
    popularity: 5,
    state: 'approved',
    body: `
      <p>With two miles of the Sound race left, the crew of the Curlew were lying fourth, and their cox turned
      the boat towards the open sea. On the committee launch somebody asked whether the rudder had broken. On
      the harbour wall the club’s president lowered her binoculars and said that she could not watch.</p>
      <p>Nineteen minutes later the Curlew crossed the line between the pier heads four seconds ahead of
      Skerrow, who had led from the start and had won the previous five races. It is the first time that
      Saltmarrow’s women have taken the trophy, a dented copper kettle, since the course was lengthened to six
      miles.</p>
      <p>The explanation is the tide. On the ebb, water leaving the Marrow runs hard along the direct line
      home, and a crew that takes that line rows against nearly two knots of it. But behind the Stacks, for
      about half an hour, part of the stream curls back on itself and flows towards the town. Crab fishers use
      the eddy to save fuel. Racing crews have generally thought it too far away to be worth the visit.</p>
      <p>“It adds six hundred yards,” said the cox, who works on a crabber. “If you get there early it hasn’t
      started, and if you get there late it has gone. I had the time written on my wrist. We were a minute
      late, and I decided not to mention it.”</p>
      <h2>Facing backwards</h2>
      <p>Her crew had been told only that she might try something. Rowers face the stern, so all six had an
      excellent view of the rest of the fleet departing in what was obviously the right direction.</p>
      <p>“There was some language from the bow,” said the stroke, a district nurse. “Then the boat went light.
      You know when you are carrying a wardrobe and someone takes the other end? We went past a pot buoy and
      it was leaning the same way we were going, and after that nobody said anything at all.”</p>
      <p>The two courses met at the fairway buoy, with Skerrow still a length ahead but visibly spent. A gig
      is 32 feet of elm and weighs about as much as a grand piano, and it does not accelerate so much as come
      round to the idea. The Curlew drew level at the lifeboat slip and led for only the last thirty strokes.
      Her time was 58 minutes and 12 seconds. Port Ellery were third, a minute and a half behind.</p>
      <p>Skerrow’s captain was the first to come alongside. “That eddy is on our side of the Sound,” she said.
      “I can see it from my bathroom. I shall be thinking about that all year.”</p>
      <h2>A club that nearly closed</h2>
      <p>Six years ago Saltmarrow could not fill one women’s boat. The club had 23 members, a leaking shed and
      a reputation for shouting. Its recovery began when the surgery on Fore Street started sending patients
      with bad backs and low spirits to a gentle weekly row, with no racing and cake afterwards.</p>
      <p>Membership now stands at 140, and three of the winning crew arrived by that route. The oldest is 54
      and had never been in a small boat until her doctor suggested it. She trains four times a week, twice
      before work, and says that the chief medical benefit is having six people who notice if she does not
      turn up.</p>
      <p>In the other races, Skerrow’s men won comfortably in 53 minutes and 40 seconds, with Saltmarrow fifth
      of eleven after breaking a wooden thole pin at the first mark. The under-sixteens, on a two-mile course
      inside the harbour, finished second. A veterans’ crew with a combined age of 431 completed the full
      distance and declined a tow.</p>
      <p>The kettle will stand behind the bar at the boathouse until next season. By custom the winners must
      make tea in it for the losers, and by custom the losers must say that it is very good. Beginners’
      sessions resume next month from the Ropewalk slip. The first three are free, and lifejackets are
      provided.</p>
    `,
  },
  {
    title: 'Sea pool to stay open all winter after swimmers offer to run it',
    standfirst:
      'Forty volunteers have trained as lifeguards so that the lido below Chapel Cliff can open on ' +
      'three mornings a week through the cold months.',
    byline: 'News Desk',
    publisher: 'The Touchline',
    tags: ['health', 'sports'],
    picture: {
      scene: 'lido',
      alt: 'Swimmers in a walled sea pool, with changing huts behind and open water beyond.',
      caption: 'The lido is refilled by every spring tide.',
    },
    daysAgo: 0,
    popularity: 1,
    state: 'pending',
    body: `
      <p>The sea pool below Chapel Cliff will stay open through the winter for the first time, under an
      agreement that hands the keys to the people who had been climbing over the gate.</p>
      <p>The council has always closed the lido at the end of the summer because it cannot pay lifeguards for
      so few customers. A count by the swimmers’ association found that about seventy people a week were using
      it anyway, often alone and before daylight.</p>
      <p>Forty members have now passed the lifeguard examination. They will open the pool for two hours on
      three mornings a week, with two on watch and a third in charge of the urn. Admission will be £2, which
      covers insurance and weekly tests of the water.</p>
      <p>“We could have bought a higher gate,” said the council’s leisure manager. “This was cheaper, and I
      sleep better.”</p>
      <p>The water falls to about eight degrees in late winter. Newcomers will be asked to attend a short
      briefing, enter slowly and stay within reach of the steps. Anyone with a heart condition should speak to
      a doctor first.</p>
      <p>The pool will close whenever waves are breaking over the outer wall, and for two days after heavy
      rain. A red flag on the changing huts, which can be seen from the top of the path, will save swimmers
      the 112 steps down. The arrangement will be reviewed after one season.</p>
    `,
  },
];
