import type { Story } from '../story.ts';

export const marketCrossStories: Story[] = [
  {
    title: 'The fish auction has gone quiet, and prices are up 14 per cent',
    standfirst:
      'A year after screens replaced shouting on Fish Quay, buyers bid from three countries. Skippers ' +
      'are pleased. The town’s fishmongers are less sure.',
    byline: 'Business Desk',
    publisher: 'Market Cross Business',
    tags: ['economy', 'technology', 'finance'],
    picture: {
      scene: 'fishMarket',
      alt: 'Boxes of fish on ice in a market hall, with buyers in white coats.',
      caption: 'About 400 boxes are graded and photographed before each morning’s sale.',
    },
    daysAgo: 10,
    popularity: 5,
    state: 'approved',
    body: `
      <p>The loudest thing in Saltmarrow fish market at six in the morning is now the refrigeration. Four
      hundred boxes stand in rows on the wet floor. Upstairs, nine people in white coats sit looking at a
      screen with their fingers on a button, and somewhere beyond them, in kitchens, offices and at least one
      bed, sit another seventy.</p>
      <p>It is a year since the harbour commissioners ended the shouted auction and put the sale online. The
      first annual figures show that the market handled almost the same weight of fish as before and took £9.1
      million for it, against £8 million. Prices at neighbouring ports rose by about five per cent in the same
      period, so the new system can claim perhaps nine points of the fourteen.</p>
      <p>The sale runs backwards. A price appears, set deliberately high, and falls by a few pence every
      instant until somebody presses. The first to do so takes as many boxes as they want, and the clock
      starts again for the rest. There is no second bid. A lot is sold in about five seconds.</p>
      <p>“In the old days I could see the other fellow’s face,” said a merchant who has bought here for thirty
      years. “I knew whether he had an order to fill. Now I am playing against a number in another country,
      and all I can do is decide what the fish is worth. It has taken the skill out of it.”</p>
      <h2>More hands in the air</h2>
      <p>Skippers have a different name for that skill. With only a dozen regular buyers, a heavy landing
      could exhaust the room, and the last boat in the order of sale took what it was offered. There are now
      83 registered accounts. The largest gains have been on species that few people here wish to eat.</p>
      <table>
        <thead>
          <tr><th>Average price per kilo</th><th>Before</th><th>Now</th><th>Change</th></tr>
        </thead>
        <tbody>
          <tr><td>Cuttlefish</td><td>£2.90</td><td>£3.95</td><td>+36%</td></tr>
          <tr><td>Megrim</td><td>£2.40</td><td>£3.10</td><td>+29%</td></tr>
          <tr><td>Hake</td><td>£3.20</td><td>£3.60</td><td>+13%</td></tr>
          <tr><td>Dover sole</td><td>£15.80</td><td>£16.90</td><td>+7%</td></tr>
          <tr><td>Mackerel</td><td>£1.90</td><td>£1.95</td><td>+3%</td></tr>
        </tbody>
      </table>
      <p>A buyer who cannot lift a gill has to trust somebody who can, and the most important person in the
      building is now the grader. She starts at two, marks each box for size and freshness, and photographs
      it. Every lot carries the name of the boat, and distant customers have learned which crews gut cleanly
      and use enough ice. The best regularly get 30p a kilo more than the rest for the same grade.</p>
      <p>“I have been telling them to look after the fish for years,” she said. “It turns out that what I
      needed was a league table.”</p>
      <h2>The price at the counter</h2>
      <p>What is good for the seller is paid for by someone. The fishmonger in Fore Street says that her costs
      have risen by an eighth and that she has been able to pass on about half. On some mornings she is outbid
      for everything landed two hundred yards from her shop. Seven boxes in ten now leave the county by
      lunchtime, up from six.</p>
      <p>In response the market has begun splitting a few boxes of each species into five-kilo lots, which are
      too small to interest an exporter. It has also dropped the monthly account fee for buyers who collect on
      foot. Two cafés and the school kitchen have signed up.</p>
      <p>The equipment cost £310,000. The commissioners take five per cent of every sale, and boats from Port
      Ellery have started enquiring about sending their catch over by road, so they expect to recover the
      money within six years. There has been one serious failure, when a digger cut the cable in Station Road
      and the auctioneer was fetched from his desk to sell 380 boxes by voice. He is said to have been
      unbearably happy.</p>
      <p>He has kept his job, and now sets the opening prices and settles disputes. He has also kept the brass
      handbell that used to begin the sale. It is rung at six as it always was, next to a microphone, and the
      overseas buyers complain if he forgets.</p>
    `,
  },
  {
    title: 'Why a £3.40 loaf cannot pay the rent on Fore Street',
    standfirst:
      'The bakery opened its books to us. They show how a shop with a queue at the door can be close to ' +
      'shutting, and why the unit next to it stays empty.',
    byline: 'Business Desk',
    publisher: 'Market Cross Business',
    tags: ['finance', 'economy'],
    picture: {
      scene: 'bakery',
      alt: 'A row of high-street shopfronts, with loaves in a bakery window.',
      caption: 'Nine of the 58 shops on Fore Street are vacant.',
    },
    daysAgo: 19,
    popularity: 6,
    state: 'premium',
    body: `
      <p>By half past eight there are eleven people waiting outside the bakery on Fore Street, and any of them
      would tell you that it must be a gold mine. Last year it took £312,000. After everything was paid, its
      owner, who starts work at three, was left with £23,000. Her landlord has now proposed raising the rent
      from £22,000 to £31,000.</p>
      <p>She agreed to let us see her accounts because, she said, she was tired of being congratulated. We
      have divided each cost across her sales to show where the price of a large white loaf goes.</p>
      <table>
        <thead>
          <tr><th>Where the money goes</th><th>Five years ago</th><th>Today</th></tr>
        </thead>
        <tbody>
          <tr><td>Flour and other ingredients</td><td>£0.62</td><td>£0.88</td></tr>
          <tr><td>Wages</td><td>£0.95</td><td>£1.39</td></tr>
          <tr><td>Energy</td><td>£0.13</td><td>£0.31</td></tr>
          <tr><td>Rent</td><td>£0.29</td><td>£0.24</td></tr>
          <tr><td>Rates, insurance and repairs</td><td>£0.26</td><td>£0.33</td></tr>
          <tr><td>Left for the owner</td><td>£0.35</td><td>£0.25</td></tr>
          <tr><td>Price of the loaf</td><td>£2.60</td><td>£3.40</td></tr>
        </tbody>
      </table>
      <p>The surprise is that rent is the one cost to have fallen. It has been fixed for five years while
      everything else went up. But that is how commercial leases work: nothing happens for a long time, and
      then it happens all at once. The new figure would add ten pence to the cost of the loaf, and take two
      fifths of the owner’s income.</p>
      <p>She could charge more. The last time she did, by twenty pence, she sold seven per cent fewer loaves,
      and the customers she lost were the pensioners who come in all winter. “I can be a bakery for visitors,”
      she said. “It would do very well for fourteen weeks.”</p>
      <h2>How the figure is reached</h2>
      <p>A rent review looks at what similar shops nearby have recently agreed to pay. On Fore Street there
      have been just three new lettings in two years, to a fudge shop, a clothing chain and an agency for
      holiday cottages. All are at the harbour end, and all were at high rents. Those three deals are now the
      evidence for the whole street.</p>
      <p>The nine empty shops are not evidence, since nobody has agreed to pay anything for them. Nor does the
      headline rent tell the full story. We understand that the clothing chain was given its first year free,
      which over a five-year lease amounts to a discount of a fifth.</p>
      <p>The landlord’s agent said that the proposal was an opening position and reflected the market. He
      added that his client, a family trust, had spent £40,000 on the roof and had not asked for a penny of
      it.</p>
      <h2>Better empty than cheap</h2>
      <p>The former shoe shop next door has been vacant for three years at an asking rent of £28,000. A
      picture framer offered £17,000 and was refused. It seems perverse to prefer nothing, until one looks at
      how the building is financed.</p>
      <p>A shop is valued as a multiple of its rent, here about twelve times. While the owner can maintain
      that the unit is worth £28,000 a year, it stands in the books at £336,000. Sign a lease at £17,000 and
      it becomes worth £204,000, which may well be less than the loan secured on it. The bank would then want
      the difference.</p>
      <p>“An empty shop is an opinion,” said a surveyor who has worked in the town for 25 years. “A let one is
      a fact. Quite a few owners cannot afford the fact.”</p>
      <h2>What might help</h2>
      <p>The council owns six units at Market Cross and has been trying another arrangement there. Tenants pay
      a low base rent plus four per cent of their takings, so that the bill shrinks in a bad year. All six are
      occupied, and the council’s income is slightly higher than before. It is also considering the use of
      powers to auction leases on shops left empty for more than a year.</p>
      <p>The traders’ association has a cheaper idea. It is asking its members to tell one another what they
      really pay, incentives included, so that nobody goes into a review knowing less than the other side.
      Thirty-one have done so.</p>
      <p>Armed with their figures, the baker has offered £25,000. If that is refused the matter goes to an
      arbitrator, whose fee she has worked out at about 1,200 loaves.</p>
    `,
  },
  {
    title: 'Skerrow’s electric ferry is so quiet that people keep missing it',
    standfirst:
      'The island’s new boat has completed its first hundred days, cutting energy costs by two thirds. ' +
      'Islanders who listened for the engine now need clocks.',
    byline: 'Business Desk',
    publisher: 'Market Cross Business',
    tags: ['innovation', 'travel', 'technology'],
    picture: {
      scene: 'ferry',
      alt: 'A small ferry crossing calm water towards an island.',
      caption: 'The Shearwater makes the four-mile crossing in 25 minutes.',
    },
    daysAgo: 4,
    popularity: 7,
    state: 'approved',
    body: `
      <p>For 38 years, nobody on Skerrow needed a timetable. The old ferry could be heard from the moment she
      cleared Gannet Point, which left time to finish a cup of tea and walk down to the slip. Her replacement
      arrives with about as much noise as a dishwasher. In the first week, eleven people were left behind.</p>
      <p>That is the most serious complaint to emerge from the Shearwater’s first hundred days. The
      battery-powered vessel has carried 21,400 passengers and completed 97 per cent of her scheduled
      sailings, slightly better than her predecessor managed in the same months last year. The skipper now
      sounds the horn at the fairway buoy, by request.</p>
      <p>She is 28 metres long, with room for 120 people and six cars, and was built of aluminium to save
      weight. Two battery rooms, either of which could bring her home alone, hold 1,100 kilowatt hours between
      them. A return trip in fair weather uses about a quarter of that.</p>
      <p>“You ask for power and it is simply there,” said the senior skipper. “With the old boat you put in an
      application. The odd thing was that I had always steered partly through my feet, by the vibration, and
      for a fortnight I felt as though I had gone deaf in the legs.”</p>
      <h2>Plugging in</h2>
      <p>The hard part was ashore. The boat spends twenty minutes at Saltmarrow between trips, and filling her
      in that time would have dimmed the lights of the Old Town. A new cable from the substation was quoted at
      £1.4 million, with a wait of three years.</p>
      <p>The ferry company instead installed a second battery in the old ticket office. It charges gently all
      day and night from the existing supply, then empties itself into the boat through an arm that swings out
      from the quay. The arm has to find its socket across five metres of tidal range, and at first it gave up
      whenever there was a swell. Most of the cancelled sailings date from before it was taught to be more
      persistent.</p>
      <h2>The sums</h2>
      <p>The boat and her charger cost £6.2 million, about £1.9 million more than a diesel equivalent. A
      national clean transport fund met the difference. The old ferry burned £186,000 of fuel a year; on the
      evidence so far, the electricity will come to £62,000. Maintenance should be £30,000 lower, as there are
      no oil changes and few moving parts.</p>
      <p>Against that, the batteries will need replacing after about ten years, and the company is setting
      aside £55,000 annually for the purpose. The net saving is therefore close to £100,000 a year. Without
      the grant it would have taken nineteen years to recover the extra cost, which is within the life of the
      boat but beyond the patience of most banks.</p>
      <p>The company, which is owned jointly by the borough and the islanders, has frozen residents’ fares for
      three years. It has also added a late sailing twice a week, so that it is possible for the first time to
      live on Skerrow and see the end of a play.</p>
      <p>“That matters more than the carbon, if I am honest,” said the chair of the island’s community
      council. “We have 210 people, and we lose them at sixteen because they cannot get home from anything. My
      daughter has joined a band.”</p>
      <h2>Still to be tested</h2>
      <p>The boat has yet to face a really cold spell, when batteries hold less and the saloon heaters take
      more. Being light, she is also livelier than the old one in a beam sea, and the crew have doubled their
      order of paper bags. The wind limit is unchanged. If the mainland loses power she can make three return
      trips on what is stored, after which a generator would have to be brought to the quay.</p>
      <p>The old ferry will be kept in reserve for a year and then sold. Her engineer has retrained, and now
      goes about the Shearwater in clean overalls with a laptop. He says that he does not miss the noise, the
      heat or the smell, but that he still carries a rag.</p>
    `,
  },
  {
    title: 'Farmers build their own broadband with one mast and a borrowed digger',
    standfirst:
      'Quoted £9,000 a house for a connection, the residents of Blackle Moor formed a co-operative and ' +
      'did the job for less than a tenth of that.',
    byline: 'News Desk',
    publisher: 'Market Cross Business',
    tags: ['technology', 'economy'],
    picture: {
      scene: 'radioMast',
      alt: 'A radio mast on a hilltop, sending signals to scattered farms.',
      caption: 'The mast on Tarrow Beacon can be seen from 140 homes.',
    },
    daysAgo: 2,
    popularity: 1,
    state: 'pending',
    body: `
      <p>A fifteen-metre mast on Tarrow Beacon has brought fast broadband to 96 homes and farms that the
      national networks had judged too expensive to reach.</p>
      <p>The signal comes by radio from the roof of the secondary school in Saltmarrow and is passed on to a
      dish, about the size of a dinner plate, on each subscriber’s chimney. Speeds have risen from less than
      two megabits a second to about a hundred. Members pay £28 a month.</p>
      <p>The co-operative raised £74,000 in shares and grants. Farmers dug the trench for the power cable, the
      quarry gave the stone, and the owner of the hilltop accepted a free connection in place of rent.</p>
      <p>“I used to drive to a lay-by to register my calves,” said the co-operative’s treasurer. “There would
      be three or four of us there, and a girl doing her homework. I rather miss it.”</p>
      <p>The system needs a clear line of sight, which leaves out eighteen homes in the valley below Withy
      Cross. A relay in the church tower would reach them, and permission has been sought from the diocese.
      The mobile clinic has also asked to use the network at its moorland stops.</p>
      <p>Faults are handled by a rota of six volunteers. There has been one so far, which was traced to a
      heifer scratching herself on the equipment cabinet. It has since been fenced.</p>
    `,
  },
];
