import type { Story } from '../story.ts';

export const harbourLedgerStories: Story[] = [
  {
    title: 'Swing bridge reopens, and the town is one place again',
    standfirst:
      'After fourteen months and a seven-mile diversion, the two banks of the Marrow are ninety seconds ' +
      'apart. The first to cross was a school bus.',
    handedInAs: {
      title: 'Swing bridge finally reopens, and the town is reunited again',
      standfirst:
        'After fourteen long months and a seven-mile diversion, the two banks of the Marrow are ninety ' +
        'seconds apart. The first vehicle to get across was a school bus.',
    },
    byline: 'News Desk',
    publisher: 'The Harbour Ledger',
    tags: ['news', 'travel', 'economy'],
    picture: {
      scene: 'swingBridge',
      alt: 'An iron swing bridge across a river mouth, with boats below and houses on both banks.',
      caption: 'The bridge turns on a new bearing but keeps most of its original ironwork.',
    },
    daysAgo: 1,
    popularity: 9,
    state: 'featured',
    body: `
      <p>The swing bridge reopened at seven yesterday morning, fourteen months after it stuck halfway with a
      dredger waiting on one side and the milk on the other. About six hundred people came out in the drizzle
      to watch a road become a road again.</p>
      <p>There was to have been a ribbon, but the number 4 school bus arrived early and the bridge keeper
      waved it through. The mayor cut the ribbon afterwards, between a scaffolder’s lorry and a woman on a
      tricycle.</p>
      <p>The bridge is the only crossing between the Old Town and Westside, and carries about 5,200 vehicles a
      day. While it was shut, drivers faced a seven-mile diversion by Kiln Bridge. People on foot relied on a
      twelve-seat launch, which made 31,000 crossings and could not run at low water.</p>
      <p>“My mother lives three hundred yards from me,” said a resident of Ropewalk who had been waiting at
      the barrier since six. “I can see when she puts her light on. It has been taking me twenty-five minutes
      to get there, and now I have no excuse at all.”</p>
      <h2>Why it took so long</h2>
      <p>The repair was meant to last five months and cost £2.1 million. The final bill is £3.4 million.
      Engineers had expected to replace the ring of rollers on which the 380-tonne span turns, but when they
      jacked it up they found that the iron track beneath had cracked in four places. Salt water had been
      getting in through a drain that appears on no drawing.</p>
      <p>A new track had to be cast in eight sections, and the first two were rejected. Work then stopped for
      six weeks because the floating crane was needed elsewhere.</p>
      <p>“The people who built this expected someone to crawl underneath with a grease pot every week,” the
      county’s bridge engineer said. “For about ninety years, someone did. Then the post was cut, and the
      bridge put up with it for another thirty. I cannot honestly call that a design fault.”</p>
      <p>The county will pay £2.6 million and the harbour commissioners £500,000. The remaining £300,000 falls
      to the borough, which has taken it from reserves. An independent review of the inspection records is due
      in three months, and the council has promised to publish it in full.</p>
      <h2>Counting the cost</h2>
      <p>Traders on the west bank say that takings fell by about a third. Two of the nineteen shops on Bridge
      Approach closed, and a hardship fund of £60,000 was exhausted within ten weeks. The owner of the
      chandlery kept going by delivering orders across the river in a dinghy.</p>
      <p>“People find another place to buy their rope, and then it is a habit,” she said. “I am delighted
      about the bridge. But I don’t get my customers back this morning. I get the chance to ask them.”</p>
      <p>The ambulance service, which had stationed an extra vehicle on Westside, will withdraw it at the end
      of the month. The launch makes its last trip this week. Its skipper has been given a card signed by 400
      passengers and a quantity of whisky.</p>
      <h2>What changes</h2>
      <ul>
        <li><strong>Openings are shorter.</strong> Electric motors turn the span in two minutes, and the road
        should be closed for six in all, against eleven before.</li>
        <li><strong>The rush hour is protected.</strong> The bridge will not swing for pleasure craft between
        eight and nine in the morning. Fishing boats and the lifeboat keep their priority.</li>
        <li><strong>The footway is wider.</strong> Two wheelchairs can now pass on the seaward side.</li>
        <li><strong>Buses return to their old routes.</strong> The temporary stop at Kiln Bridge has been
        removed.</li>
      </ul>
      <p>The weight limit stays at eighteen tonnes, and there will be two overnight closures next month so
      that the bearing can be adjusted once it has settled. The warning bell, which the plans had replaced
      with an electronic tone, was put back after a petition.</p>
      <p>The county has also advertised for a part-time maintenance assistant. The duties include going
      underneath once a week with a grease pot.</p>
    `,
  },
  {
    title: 'Eleven votes leave the council with nobody in charge',
    standfirst:
      'The Harbour Independents lost their majority after two recounts in Ropewalk ward. Three groups ' +
      'now have a fortnight to agree on a leader and a budget.',
    byline: 'News Desk',
    bylines: ['News Desk', 'Night Editor'],
    publisher: 'The Harbour Ledger',
    tags: ['politics', 'news'],
    picture: {
      scene: 'ballotBox',
      alt: 'A hand dropping a folded voting paper into a ballot box.',
      caption: 'Turnout was 47 per cent, nine points higher than at the last election.',
    },
    daysAgo: 6,
    popularity: 7,
    state: 'approved',
    body: `
      <p>The Harbour Independents have lost control of Saltmarrow Borough Council after twelve years, beaten
      for the deciding seat by eleven votes at ten past three in the morning.</p>
      <p>The group went into the election with thirteen of the 21 seats and came out with nine. The Town and
      Country Alliance has seven and the Tide Party, which did not exist two years ago, has five. Any two of
      them could govern together. Each spent the campaign explaining why it would not.</p>
      <p>The result turned on Ropewalk, where the deputy leader had sat since the ward was created. The first
      count put her fourteen behind, and the second nine. After a third, and a long examination of a paper on
      which the voter had drawn a small fish in one of the boxes, the returning officer declared the Tide
      candidate elected by 612 votes to 601. The fish was allowed, as showing a clear preference.</p>
      <table>
        <thead>
          <tr><th>Group</th><th>Seats</th><th>Change</th><th>Share of vote</th></tr>
        </thead>
        <tbody>
          <tr><td>Harbour Independents</td><td>9</td><td>−4</td><td>36%</td></tr>
          <tr><td>Town and Country Alliance</td><td>7</td><td>−1</td><td>31%</td></tr>
          <tr><td>Tide Party</td><td>5</td><td>+5</td><td>28%</td></tr>
          <tr><td>Others</td><td>0</td><td>0</td><td>5%</td></tr>
        </tbody>
      </table>
      <h2>The bridge and the rent</h2>
      <p>Nobody at the count needed the result explained. All four of the Independents’ losses were on the
      west bank, which has been cut off from the rest of the town for more than a year by repairs to the swing
      bridge. The work is the county’s responsibility and is due to finish within days, but canvassers said
      that neither point had been well received on the doorstep.</p>
      <p>“People had a seven-mile drive in which to think about us,” the outgoing leader said. “I don’t blame
      them. We told them five months because we were told five months, and we should have asked harder
      questions.”</p>
      <p>The Tide Party campaigned on little but housing. It wants new holiday lets to require planning
      permission, and the council to build on its own car parks. Its five councillors include a deckhand, a
      teaching assistant and a 22-year-old who lives in a caravan behind his parents’ house. He said that he
      had taken the next day off work in order to be disappointed, and would now use it to read the standing
      orders.</p>
      <p>The Alliance held its seats in the moorland villages but lost Chapel Cliff, also to the newcomers.
      Its leader said that rural voters were tired of paying for the seafront and would expect something in
      return for their support, beginning with the evening bus to High Tarrow.</p>
      <h2>A late box</h2>
      <p>Turnout was highest on Skerrow, where 139 of the 168 electors voted. The island’s box was held up by
      fog and reached the Guildhall shortly after midnight, escorted by the presiding officer and a constable
      who had been unwell on the crossing. The sitting Independent was returned.</p>
      <p>Across the borough, 43 papers were rejected, most because they carried too many crosses. The
      returning officer said that a further 58 postal votes had arrived after the deadline, and that she would
      ask whether the diversion had delayed collections. Only four of those came from Ropewalk, too few to
      affect the result. The defeated deputy leader has said that she will not challenge it.</p>
      <h2>What happens next</h2>
      <p>The council must elect a leader at its annual meeting in a fortnight. The likeliest outcome,
      according to members of all three groups, is that the Independents carry on as a minority and give the
      housing committee to the Tide Party. An agreement between the two opposition groups would command twelve
      votes, but they disagree on parking charges, second homes and the sea wall.</p>
      <p>Whoever takes office will have to find savings of £640,000 in next year’s budget. The finance officer
      has prepared three sets of proposals and has booked the small committee room, which has no windows, for
      as long as it is needed.</p>
      <p>Bins, benefits and planning applications are unaffected in the meantime. The annual meeting is open
      to the public and begins at seven. The gallery holds sixty, and for once the clerk advises coming
      early.</p>
    `,
  },
  {
    title: 'More hake, less pollack: the fleet sails on a new quota',
    standfirst:
      'The year’s catch limits reward the larger boats and squeeze the smallest. On Fish Quay before ' +
      'dawn, skippers were working out which they were.',
    byline: 'Harbour Desk',
    bylines: ['Harbour Desk', 'Business Desk', 'News Desk'],
    publisher: 'The Harbour Ledger',
    tags: ['economy', 'politics', 'environment'],
    picture: {
      scene: 'harbour',
      alt: 'Fishing boats leaving a stone harbour as the sun rises.',
      caption: 'The first boats clear the pier heads on the morning tide.',
    },
    daysAgo: 3,
    popularity: 7,
    state: 'approved',
    body: `
      <p>At ten to five the only warm place on Fish Quay is the doorway of the ice plant’s motor room, and
      that is where the notice has been pinned. It runs to four pages. By the time the first boat had let go
      her lines, the second page had been thumbed nearly transparent.</p>
      <p>It gives Saltmarrow’s 34 working boats their shares for the coming year. The port may land 620 tonnes
      of hake, a rise of 24 per cent, and about the same weight of sole and monkfish as before. Its allowance
      of pollack falls from 150 tonnes to 60.</p>
      <p>Taken together, the fishermen’s association calculates, the changes are worth about £150,000 more
      than last year. But the quota is not taken together. Hake live in deep water forty miles out, and only
      nine of the boats are big enough to go there. Pollack live on the reefs within sight of Gannet Point,
      and fourteen small boats depend on them from midwinter until the crabs begin to move.</p>
      <p>“On average we are all doing nicely,” said the skipper of a 26-foot handliner, stacking boxes that he
      did not expect to fill. “On average I have a much bigger boat.”</p>
      <h2>What the survey found</h2>
      <p>Few on the quay dispute that pollack are scarce. The government’s survey vessel has recorded poor
      numbers of young fish in five of the past six years, and the average fish landed at the market is a
      pound lighter than it was a decade ago. Warmer water at spawning time is the leading suspect. The
      scientists advised a catch of nothing at all; sixty tonnes is meant to cover what cannot be avoided,
      with a little left for hook and line.</p>
      <p>The regional fisheries officer points to hake as evidence that restraint works. The stock was in a
      worse state twenty years ago, and recovered after mesh sizes were increased and catches were halved.</p>
      <p>“I stood on this quay and was called several things,” she said. “Those are the fish they are going
      out for today. But I accept that the people who took the cut then are not all here to get the benefit,
      and that is the part we have never been good at.”</p>
      <h2>A pool for the small boats</h2>
      <p>The association has proposed a remedy of its own. The nine large boats would put a tenth of their
      extra hake into a pool, to be traded with other ports for sole and ray, which can be caught close to
      home. That would replace about a third of what the handliners stand to lose.</p>
      <p>Seven of the nine owners have agreed. One of the others said that he had borrowed heavily for a new
      engine, had been through lean years without anybody passing a hat round, and wished to see the figures.
      The scheme needs all nine, and will be put to a vote next week.</p>
      <p>The skipper of the largest netter in the port has already signed. “Every one of my crew learned on a
      small boat,” she said from the wheelhouse door. “If those go, I shall have plenty of fish in ten years
      and nobody to haul them.”</p>
      <p>The harbour commissioners, meanwhile, have agreed to halve mooring fees for boats under ten metres
      for one year. It will save each about £450. The harbour master said that he knew it was not much, but
      that it was the only number on the page he was allowed to change.</p>
      <p>Some skippers are making other plans. Two have applied for licences to carry anglers and
      birdwatchers. Another has bought forty cuttlefish traps, second-hand, and is learning to use them from a
      cousin by telephone. One boat is for sale, although her owner says that she is for sale most
      winters.</p>
      <p>By half past six the berths were empty and the sky over the moor had turned the colour of a
      mackerel’s belly. The netters will be away four days. The handliner was back by two, with three boxes of
      whiting and a bass, and went up to read the notice again.</p>
    `,
  },
  {
    title: 'Build the wall, and be honest about the rest',
    standfirst:
      'The storm that flooded Strand Street was no freak. The council should raise the sea wall now, ' +
      'and tell North Sands plainly that it cannot be defended.',
    byline: 'Comment Desk',
    publisher: 'The Harbour Ledger',
    tags: ['climateChange', 'politics'],
    picture: {
      scene: 'seaWall',
      alt: 'A great wave breaking over a stone sea wall in front of a row of houses.',
      caption: 'Water came over the Strand wall for two hours either side of high tide.',
    },
    daysAgo: 9,
    popularity: 8,
    state: 'approved',
    body: `
      <p>The carpets are out on the pavement in Strand Street again. Thirty-eight homes and eleven businesses
      took in water during the storm, and some of their owners were able to lift the furniture in good time
      because they had kept the bricks from the last occasion. Nobody was hurt, for which the town can thank
      the flood wardens who knocked on every door at four in the morning.</p>
      <p>It has become usual to call such a night exceptional. The tide gauge on the north pier does not
      agree. In its first sixty years it recorded water above the level of the Strand wall three times. In the
      past ten it has done so five times. The sea at Saltmarrow stands nineteen centimetres higher than when
      the gauge was installed, and every gale now starts from that step.</p>
      <p>The council has had a plan for four years. It would raise 700 metres of wall by 90 centimetres, curve
      the top to throw waves back, and put gates across the two slipways. The price was £7.8 million when it
      was drawn up and is £9.6 million today. The national flood fund has offered three quarters, on condition
      that the town finds the other £2.4 million by the end of the financial year. After that the money goes
      to somewhere more decisive.</p>
      <p>This newspaper believes that the town should find it. Borrowed over thirty years, the sum comes to
      about £17 annually for each household. Behind the wall stand 310 homes, the surgery, the primary school
      and the pumping station on which every lavatory in the borough depends. Councillors from the moor who
      ask what the scheme does for their voters may wish to reflect on the last of these.</p>
      <h2>The view</h2>
      <p>The objections deserve an answer. The strongest is that a higher wall will hide the sea from anyone
      sitting on the promenade, and from the ground floors of the cafés that make their living by it. That is
      a real loss. People do not come to a harbour town to look at concrete.</p>
      <p>It can be reduced. Raising the walkway along with the wall, as the engineers suggested in an appendix
      that few seem to have reached, would keep the horizon where it belongs for an additional £400,000. The
      council should adopt that version. What it should not do is commission a third study in the hope that
      one of them will eventually discover a lower tide.</p>
      <p>Others argue that walls are yesterday’s answer, and that we should trust to salt marsh and seagrass.
      We are in favour of both. But a marsh needs several hundred yards in which to tire out a wave, and
      between the Strand wall and the nearest front door there are eleven.</p>
      <h2>The harder half</h2>
      <p>At North Sands the same arithmetic gives the opposite result. Twenty-two chalets and a car park stand
      on a dune that is retreating by more than a metre a year. To defend them would cost £6 million and would
      starve the beach of the sand that is the reason for their being there. No government will pay for it.
      Every officer at the Guildhall knows this, and the official policy, on page 140 of the shoreline plan,
      is “no active intervention”.</p>
      <p>Yet candidates of every group have gone on telling the residents that all options remain open. It is
      meant kindly, and it has done harm. Two chalets changed hands last year at prices that only make sense
      if the buyers believed it. One of those buyers spent her pension.</p>
      <p>The residents are owed a letter, in ordinary words, saying how long their homes are likely to last.
      The nine who live there all year should be offered plots on council land behind the coast road, and help
      with the cost of moving. This will be cheaper done over ten years than over one night, and a great deal
      less frightening.</p>
      <p>Both decisions will lose somebody votes. The next big spring tides are five weeks away, and in Strand
      Street they are keeping the bricks.</p>
    `,
  },
  {
    title: 'Who will get the 84 new homes at the gasworks?',
    standfirst:
      'The town’s largest housing scheme in forty years is half built, and 412 households are waiting. ' +
      'Here is how the keys will be handed out.',
    byline: 'News Desk',
    publisher: 'The Harbour Ledger',
    tags: ['politics', 'economy', 'finance'],
    picture: {
      scene: 'housing',
      alt: 'Rows of terraced houses on a hillside, with a crane above a building site.',
      caption: 'The first terrace on the gasworks site is due to be finished in six months.',
    },
    daysAgo: 14,
    popularity: 6,
    state: 'premium',
    body: `
      <p>The crane over Westside has been there long enough for gulls to nest on it, and the first roofs are
      now visible from the quay. Applications for the homes beneath them open next month. Readers have sent us
      more questions about the scheme than about any other subject this year, and we put the commonest to the
      council and to the community land trust that owns the site.</p>
      <h2>What is being built?</h2>
      <p>There will be 84 houses and flats in four terraces, following the slope of the older streets on
      either side. Forty-two will be let at a social rent, about £118 a week for two bedrooms. Eighteen will
      be sold in shares, with the buyer paying rent on the remainder. The other 24 will be sold outright, and
      the profit on those helps to pay for the rest.</p>
      <p>All will have heat pumps and somewhere to dry wet-weather gear, the most frequent request at the
      public meetings. Eight ground-floor flats are designed for wheelchairs.</p>
      <h2>Why are they needed?</h2>
      <p>The typical Saltmarrow house costs £296,000, which is eleven times the typical local wage. One home
      in seven is a holiday let or a second home, and in the Old Town it is nearer one in three. On the day we
      looked there were four places advertised for long-term rent in the whole borough, and 380 by the
      night.</p>
      <p>The effects turn up in unexpected places. The lifeboat requires its crew to live within six minutes
      of the station, and has lost five volunteers in three years because they no longer could.</p>
      <h2>Who can apply?</h2>
      <p>For the rented and shared homes, you must have lived or worked in the borough for three of the past
      five years, or have grown up here and wish to return. Household income must be below £48,000. Applicants
      are then ranked by need, with the homeless and the overcrowded first, and after that by time spent
      waiting.</p>
      <p>Ten homes are reserved for people in jobs that the town struggles to fill, including care workers and
      retained firefighters. Knowing a councillor is of no use: names are removed before the panel sees the
      forms.</p>
      <h2>What stops them becoming holiday lets?</h2>
      <p>The trust keeps the freehold, and every lease requires the home to be its occupier’s main residence.
      That applies to the 24 open-market houses too, and to whoever buys them afterwards. The valuer reckons
      that the condition takes about twelve per cent off the price.</p>
      <p>“People tell me that as though it were a drawback,” said the trust’s secretary. “It is the whole
      idea.”</p>
      <h2>Is the ground safe?</h2>
      <p>Gas was made from coal here for a century, and the soil was full of tar. About 9,000 tonnes were
      removed, and the site has been covered with a membrane and a metre of clean earth. The county’s
      environmental health officer has signed it off, and boreholes will be sampled for ten years. Residents
      may grow vegetables, but will need permission to dig a pond.</p>
      <h2>Weren’t we promised more?</h2>
      <p>Yes. The original plan had 96 homes, 54 of them for social rent. The clean-up cost £1.1 million more
      than expected, and a fifth terrace was dropped when the flood map was redrawn. All twelve of the lost
      homes were rented ones. The tenants’ association says that the cut should have been shared with those
      for sale; the trust replies that the bank would then have withdrawn its loan. We have seen the lender’s
      letter, and it bears that out.</p>
      <h2>Will it be enough?</h2>
      <p>No. Sixty affordable homes would house about one in seven of the households on the register, which
      grew by 47 last year. The council’s housing officer describes the scheme as fifteen months of standing
      still. Two more sites are being surveyed, the Station Road car park and the old dairy, but neither has
      any money attached.</p>
      <p>Forms will be available from the Guildhall and the library, where staff can help to fill them in. The
      list stays open for six weeks, and there is no advantage in being first.</p>
    `,
  },
  {
    title: 'The surgery that parks outside the pub',
    standfirst:
      'A mobile clinic has seen 2,300 patients in its first year on the moor. Many of them had not ' +
      'troubled a doctor for a decade, and some should have.',
    byline: 'Science Desk',
    publisher: 'The Harbour Ledger',
    tags: ['health', 'news'],
    picture: {
      scene: 'clinic',
      alt: 'A clinic van parked in a village, with its awning out and patients waiting.',
      caption: 'The van calls at nine villages every fortnight.',
    },
    daysAgo: 17,
    popularity: 4,
    state: 'approved',
    body: `
      <p>The first patient at High Tarrow has come about his dog. He knows that the van is not for dogs, he
      says, but he was passing, and while the nurse is explaining where the vet is she has somehow got his
      jacket off and a cuff round his arm. The reading is 178 over 104. He is 67, farms 300 acres and was last
      examined when he fell off a trailer.</p>
      <p>“That is how most of them arrive,” she says, when he has left with an appointment for blood tests.
      “Nobody up here is ill. They have brought a neighbour, or they want to know what the van does to the
      gallon.”</p>
      <p>The mobile clinic began its rounds a year ago, after the branch surgery at Withy Cross closed for
      want of a doctor. It is a converted library van with a couch, a refrigerator, a small blood analyser and
      a heater that works on one side. A nurse practitioner and a driver, who is also a trained health care
      assistant, take it to nine villages on Blackle Moor. Between them those villages have 3,100 residents
      and two buses a day.</p>
      <p>For a patient without a car, a ten-minute appointment in Fore Street used to mean leaving at eight
      and getting home at half past four. A good many decided that it could wait.</p>
      <h2>What the first year found</h2>
      <p>Figures presented to the local health board show 2,300 patients seen, of whom 410 had had no contact
      with the practice for at least ten years. The team found 186 cases of untreated high blood pressure and
      41 of diabetes. Nineteen people were referred urgently to hospital, and six of them proved to have
      cancers, five at an early stage.</p>
      <p>Emergency admissions from the nine villages fell from 212 to 181. The practice’s senior doctor is
      careful about that number. The winter was mild, she points out, and one year in a small population can
      show almost anything. She puts more weight on missed appointments, which have dropped from one in six to
      one in thirty.</p>
      <p>“It is hard to forget us,” she said. “We are blocking your gate.”</p>
      <p>The stops were chosen by trial and error. Village halls turned out to be poor, because everyone could
      see who was going in and there was no other reason to be there. Pub car parks are better. Best of all is
      the livestock market, where the van stands between the feed merchant and the bacon rolls and has seen as
      many as 38 people in a morning.</p>
      <h2>What it cannot do</h2>
      <p>There is no X-ray, no dentist and no room for more than one patient, so the queue waits under an
      awning. A video link to a doctor works at five of the nine stops. At the other four the driver walks
      uphill with a telephone. Snow and a broken clutch cost sixteen days last year, and there is no spare
      vehicle.</p>
      <p>Some residents regard the van as a poor exchange. “It is excellent, and it is here for three hours a
      fortnight,” said the clerk to Withy Cross parish council. “We had a surgery five days a week. I don’t
      want our gratitude written down as consent.”</p>
      <p>The service costs £164,000 a year, or about £71 for each patient seen, and is paid for by a trial
      grant that has twelve months to run. The board will decide in the spring whether to take it into its
      ordinary budget. Its finance director said that the case was strong, but that any savings appeared in
      the hospital’s accounts while the cost appeared in hers.</p>
      <p>No appointment is needed, and the timetable is posted in every parish porch. Repeat prescriptions can
      be collected from the van if they are ordered three days ahead.</p>
      <p>At noon the driver winds in the awning. As he does so the farmer’s pickup comes back into the car
      park, and an older man is helped, protesting, out of the passenger side. It is his brother. He has only
      come to look at the van.</p>
    `,
  },
  {
    title: 'Cycle lane would link the station to the quay',
    standfirst:
      'A six-month trial on Station Road would take out 26 parking spaces and give pupils a protected ' +
      'route to school. Residents have four weeks to comment.',
    byline: 'News Desk',
    publisher: 'The Harbour Ledger',
    tags: ['news', 'travel', 'environment'],
    picture: {
      scene: 'cycleLane',
      alt: 'Cyclists riding along a marked lane beside a street of houses.',
      caption: 'The proposed lane would run for just under a mile.',
    },
    daysAgo: 1,
    popularity: 1,
    state: 'pending',
    body: `
      <p>A two-way cycle lane could be laid along Station Road under plans published by the county’s highways
      department. It would run from the railway station to Fish Quay, passing the secondary school, and would
      be separated from traffic by bolted-down kerbs.</p>
      <p>Nine cyclists have been injured on the road in five years, four of them children. A survey at the
      school found that 31 pupils ride in at present, and that 190 would like to if their parents allowed
      it.</p>
      <p>“We teach them to ride safely in the playground and then send them out among the fish lorries,” the
      head teacher said.</p>
      <p>The lane would replace 26 parking spaces on the river side. Two bays for disabled drivers would move
      round the corner to Dairy Lane, and a loading bay would be kept outside the launderette. Its owner is
      not reassured. “Nobody brings a double duvet on a bicycle,” she said.</p>
      <p>The trial would cost £85,000, met from a national road safety grant. Counters will record cycling,
      traffic and the number of people on foot before and during the six months, and shops will be invited to
      report their takings in confidence. If the scheme is abandoned, the kerbs can be lifted in two
      nights.</p>
      <p>Drawings are on show at the library, where an engineer will answer questions on market days. Comments
      close in four weeks.</p>
    `,
  },
  {
    title: 'Queue-jumping row at the Kiln Lane allotments',
    standfirst:
      'With 130 people waiting up to seven years for a plot, one grower claims that a donation to the ' +
      'shed fund can shorten the wait.',
    byline: 'News Desk',
    publisher: 'The Harbour Ledger',
    tags: ['environment', 'news'],
    picture: {
      scene: 'allotments',
      alt: 'Vegetable plots with sheds, bean poles and a gardener at work.',
      caption: 'Only five of the 64 plots at Kiln Lane changed hands last year.',
    },
    daysAgo: 4,
    popularity: 1,
    state: {
      declined:
        'The claim that the committee sold places on the waiting list rests on one unnamed plot holder, ' +
        'and the committee has not been asked to respond. Please get the minutes or a second source, put ' +
        'the allegation to the secretary, and send it back. The plan to halve the plots would make a good ' +
        'story by itself.',
    },
    body: `
      <p>Places on the waiting list for the Kiln Lane allotments are being sold in return for donations, a
      plot holder has claimed.</p>
      <p>The grower, who asked not to be identified, said that a couple who moved to the town only two years
      ago had been given a south-facing plot beside the water tap shortly after contributing to the new
      communal shed. “Everybody knows,” he said. “They have already got asparagus in.”</p>
      <p>There are 130 names on the list, and the person at the top has been waiting for seven years. Five of
      the site’s 64 plots became free last year. The rent is £42, and has not risen for a decade.</p>
      <p>The dispute comes as the allotment society prepares to vote on dividing every vacated plot in two.
      Supporters say that a full plot, at 250 square metres, was meant to feed a family of six and defeats
      most beginners by their first midsummer. Halving them would double the number of people admitted each
      year.</p>
      <p>Opponents argue that a half plot leaves too little room to rotate crops, and that twice as many
      tenants will want twice as many sheds. The society has also asked the council for the use of a pony
      paddock next door, which would add twenty plots.</p>
      <p>The vote will be taken at the annual meeting, after the presentation of the onion cup.</p>
    `,
  },
];
