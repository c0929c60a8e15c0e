import type { Story } from '../story.ts';

export const farShoreStories: Story[] = [
  {
    title: 'To bed in Saltmarrow, awake in another country',
    standfirst:
      'The sleeper is back after twenty years, and now runs through to the mountains. It is slower than ' +
      'flying, dearer than it should be and entirely worth it.',
    byline: 'Travel Desk',
    publisher: 'Far Shore Dispatch',
    tags: ['travel', 'worldNews'],
    picture: {
      scene: 'nightTrain',
      alt: 'A sleeper train with lit windows crossing a tall viaduct under the moon.',
      caption: 'The night train crosses the Marrow viaduct eight minutes after leaving.',
    },
    daysAgo: 12,
    popularity: 8,
    state: 'premium',
    body: `
      <p>There is a particular pleasure in cleaning your teeth while passing your own house. I had it at eight
      minutes past nine, as the night train drew out on to the Marrow viaduct and the whole town swung into
      view below: the quay lamps, the black gap of the river, the lighthouse turning over in its sleep. Then
      we entered the cutting, and I went to see about supper.</p>
      <p>The sleeper was withdrawn two decades ago, on the ground that everybody would rather fly. It has been
      revived by a partnership of three national railways, and runs three nights a week. Four carriages start
      from Saltmarrow, are attached to others at the junction, and pass under the sea at an hour when nobody
      is in a position to worry about it. Fourteen hours after leaving, you step down among mountains.</p>
      <p>The carriages are forty years old and have been refitted by someone who has evidently spent a night
      in one. My cabin had a proper mattress, a basin under a lid, a hook wherever I reached for one and a
      small padded pocket for a watch. It was possible to stand up or to open a suitcase. Passports are
      checked before boarding, in what used to be the parcels office.</p>
      <h2>The dining car</h2>
      <p>There are eighteen seats, and the steward fills them in order of arrival, so that you eat with
      whomever you are sent. I got a cellist, whose instrument had its own berth, and a crab merchant going to
      meet a customer he had been arguing with by telephone for eleven years. We had fish pie, put aboard at
      Saltmarrow, and a cheese that had come the other way.</p>
      <p>“On an aeroplane people are sorry to be there,” the steward said. He worked on the old service, and
      drove a delivery van in between. “Here they have put on a clean shirt. By the junction they are telling
      each other about their divorces.”</p>
      <p>I should like to report that I then slept like a child. I slept like a parcel, aware of being handled
      at intervals. There is some shunting at one in the morning and a long, mysterious halt at four, during
      which two men discussed something beneath my window in a language that had changed since I last heard
      any. But between these the motion is wonderfully soothing, and I woke surprised at twenty to eight.</p>
      <p>Raising the blind is what you have paid for. I had left slate roofs and gorse. Here were vineyards, a
      wide green river and a level crossing at which a boy on a bicycle was eating bread. Coffee came. For
      three hours the hills grew, and the barns acquired balconies, and I did nothing whatever but keep up
      with it. We arrived nineteen minutes late, and I resented the driver for not making it more.</p>
      <h2>Does it add up?</h2>
      <p>A berth in a shared compartment of six starts at £69 each way, and a cabin to yourself at £185. The
      flight can be had for £55. To that must be added two hours’ drive to the airport, the parking and, since
      it leaves at six in the morning, either a hotel or a grievance. For a couple sharing a cabin I make the
      train about £30 dearer in all. The operators put its carbon emissions at roughly an eighth of the
      plane’s.</p>
      <p>Whether it will last is another matter. A sleeping car carries a third as many people as an ordinary
      one and earns nothing by day. The service is subsidised for three years and must fill seven berths in
      ten to survive beyond them. So far it is managing eight at weekends and five in the week.</p>
      <p>It would help if tickets were easier to buy. They go on sale only ninety days ahead, and the website
      at first denied that Saltmarrow existed. There is one wheelchair-accessible cabin, which must be booked
      by telephone, and space for just four bicycles.</p>
      <p>Ask for a berth in the middle of the carriage, away from the wheels, and on the left going out. Take
      earplugs. And do not start on your teeth until the viaduct.</p>
    `,
  },
  {
    title: 'A drought six thousand miles away is filling Carrack Dock',
    standfirst:
      'Low water in a distant canal has redrawn the shipping map, and the small terminal down the coast ' +
      'is a winner. It should be wary of betting on that.',
    byline: 'Business Desk',
    publisher: 'Far Shore Dispatch',
    tags: ['worldNews', 'economy', 'finance'],
    picture: {
      scene: 'containerPort',
      alt: 'Cranes lifting containers from a cargo ship at a port.',
      caption: 'Carrack Dock handled 94,000 containers in the past year.',
    },
    daysAgo: 20,
    popularity: 4,
    state: 'premium',
    body: `
      <p>The crane drivers at Carrack Dock have not had a quiet weekend in eight months, and the reason is
      that it has not rained enough on the other side of the world. The connection takes a little explaining,
      and it says a good deal about how goods reach a town like ours.</p>
      <p>One of the great ship canals depends on a freshwater lake to work its locks. After two failed wet
      seasons the lake is low, and the number of ships allowed through each day has been cut by a third. The
      rest must queue, bid for a place or go round a continent. Each choice upsets a timetable, and the
      largest vessels have been reaching the big ports on this side of the ocean late and in bunches.</p>
      <p>To make up time, the shipping lines are dropping calls. A ship that used to visit four major ports
      now unloads everything at two, and leaves smaller vessels, known as feeders, to distribute the boxes.
      Feeders need somewhere with a free berth and no queue of lorries. Carrack Dock, five miles down the
      coast from Saltmarrow, has been offering exactly that for years, through no wish of its own.</p>
      <table>
        <thead>
          <tr><th>At Carrack Dock</th><th>Previous year</th><th>Past year</th></tr>
        </thead>
        <tbody>
          <tr><td>Ship calls</td><td>104</td><td>163</td></tr>
          <tr><td>Containers handled</td><td>61,000</td><td>94,000</td></tr>
          <tr><td>People employed</td><td>88</td><td>121</td></tr>
          <tr><td>Average wait for a lorry</td><td>18 minutes</td><td>47 minutes</td></tr>
        </tbody>
      </table>
      <p>“We used to ring them,” said the terminal’s manager. “I had a speech. Now they ring us, at night, and
      ask if we can take three hundred boxes by the morning, and I have had to learn a different speech.”</p>
      <h2>Winners and losers</h2>
      <p>The 33 new jobs pay well by local standards, though all but eight are on temporary contracts.
      Hauliers are busy, and a farmer with a concrete yard is earning more from storing empty containers than
      he ever did from sugar beet.</p>
      <p>For firms that use the port, the picture is mixed. The cost of bringing a container from the far side
      of the canal has gone from about £1,500 to £3,900. That hardly shows in the price of anything small and
      valuable: on a pair of shoes it is some thirty pence. On bulky, cheap goods it is ruinous. The garden
      centre at Kiln Bridge has cancelled its order of furniture, and the boatyard has had a finished hull
      waiting eleven weeks for its engine.</p>
      <p>Exporters have done better. More ships mean more departures, and the lines are glad of anything to
      put in a box that would otherwise leave empty. The crab processor on Fish Quay now has three sailings a
      week to choose from, and has stopped sending its frozen claws two hundred miles by road.</p>
      <p>The village of Carrack has simply got the lorries. There are about 140 more each day, along a street
      in which two cannot pass, and the parish council has started keeping a collection of wing mirrors.</p>
      <h2>The temptation</h2>
      <p>The port’s owners now propose a second berth and a third crane, at a cost of £24 million, and have
      asked the county to guarantee half the borrowing. They argue that droughts are becoming more frequent,
      that shippers have learned not to depend on a few large gateways, and that customers who came in an
      emergency will stay for the service.</p>
      <p>Some will. But a transport economist who has studied earlier disruptions found that small ports
      typically kept about a fifth of their windfall traffic once the trouble had passed. “Cargo has no memory
      and no gratitude,” she said. “It goes back to the cheapest route in about six months. The berth takes
      three years to build and thirty to pay for.”</p>
      <p>She suggests a more modest investment. A disused railway siding runs to within 400 yards of the dock
      gate, and could be reconnected for about £3 million. One train a day would take some sixty lorry
      journeys out of the village, and would be worth having even at the old level of trade.</p>
      <p>The county’s cabinet will consider both schemes next quarter. Meanwhile the terminal’s manager has
      added a distant city to the weather forecasts on his telephone. The wet season there is due in a few
      months. He says that he naturally hopes, for their sake, that it comes.</p>
    `,
  },
  {
    title: 'Eleven miles to Port Ellery, the hard way',
    standfirst:
      'The cliff path is whole again, three years after a landslip cut it in two. The new section is ' +
      'steeper, longer and better than the one that fell in the sea.',
    byline: 'Travel Desk',
    bylines: ['Footpath Society Secretary'],
    publisher: 'Far Shore Dispatch',
    tags: ['travel', 'health', 'environment'],
    picture: {
      scene: 'coastPath',
      alt: 'Two walkers on a cliff-top path high above the sea.',
      caption: 'The new path climbs to 140 metres above Hollow Cove.',
    },
    daysAgo: 29,
    popularity: 5,
    state: 'registered',
    body: `
      <p>By road, Port Ellery is twenty minutes away and nobody has ever remarked on the journey. By the
      cliffs it takes six hours and involves as much climbing as a respectable mountain, delivered in seven
      instalments. For the past three years it has not been possible at all, because 300 yards of the path
      were lying on the beach at Hollow Cove. The gap has now been closed, and I went to try it on the first
      dry day.</p>
      <p>Start at Market Cross, buy lunch, and take the steps beside the chapel. There is nothing to eat for
      the next seven miles but blackberries, in season, and the only tap is in a churchyard. The first
      stretch, above the sea pool and out along the back of Pilchard Cove, is level and well supplied with
      benches, each in memory of someone who loved this view. They stop after a mile, which tells you how far
      most people love it.</p>
      <hr data-cut />
      <p>At Gannet Point the coast turns north and the character of the day changes. The hedges lie down. The
      lighthouse is below you, the Stacks are beyond it, and if the tide is running you can see the Sound
      wrinkle like the skin on hot milk. Seals are nearly certain. Look for something resembling a wet
      Labrador that is looking at you.</p>
      <h2>The new mile</h2>
      <p>The old route went straight on from here along a shelf of clay, and ends at a gate with nothing on
      the other side. The new one turns uphill. It took two years to negotiate with three landowners and five
      months to build, and has 214 oak steps, every one carried in by hand.</p>
      <p>I met the path ranger near the top, clearing a drain with her heel. She explained that the agreement
      is of a new kind, under which the right of way moves inland automatically whenever the cliff does. “This
      coast goes back about a foot a year, only it saves them up,” she said. “Next time we shall just shift
      the fence. I don’t intend to spend another two years in farm kitchens.”</p>
      <p>The reward for the steps is a view that walkers never had before. From the summit the entire landslip
      is laid out beneath you, a tumbled acre or two with the old path still running across it in pieces, and
      one waymark standing upright, pointing at the sky. Willow and coltsfoot have moved in already. A kestrel
      was working along the edge, below the level of my boots.</p>
      <p>The field behind is grazed by black ponies, which are there to keep down the gorse and will tell you
      that they have not been fed. Dogs must be on leads. Do not be tempted down to the cove by the
      fishermen’s track, since the clay is still moving and has recently kept a wellington.</p>
      <h2>Down, up, down</h2>
      <p>The middle of the walk crosses three valleys in two miles, and there is no way of making this sound
      better than it is. Each time you descend to a footbridge and a stream the width of a tea tray, and each
      time you wonder how something so small could have done so much damage. Eat lunch in the second, where
      there is a ruined mill out of the wind.</p>
      <p>At the seventh mile comes the hamlet of Ellery Cross, with its tap, a bus stop for those who have had
      enough and a shed containing flapjacks and an honesty box. The owner told me that takings fell to
      nothing while the path was shut, but that she had gone on putting out one or two, as you might for a
      cat.</p>
      <p>The last four miles are easy turf, tilting gently down, with the town in sight the whole way and
      apparently getting no nearer. You enter by the boatyard. Whatever may be said of Port Ellery on the
      football field, its chips are beyond criticism.</p>
      <h2>Before you go</h2>
      <ul>
        <li><strong>Distance:</strong> eleven miles, with 850 metres of ascent. Allow six hours.</li>
        <li><strong>Getting back:</strong> the number 7 bus leaves the harbour hourly until ten past six.</li>
        <li><strong>Underfoot:</strong> boots are needed. The first mile suits wheelchairs and
        pushchairs.</li>
        <li><strong>Safety:</strong> there is no telephone signal in the valleys. Keep well back from the edge
        after rain.</li>
      </ul>
    `,
  },
];
