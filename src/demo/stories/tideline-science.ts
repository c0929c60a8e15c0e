import type { Story } from '../story.ts';

export const tidelineScienceStories: Story[] = [
  {
    title: 'What a year on the seabed taught the Sound’s tidal turbine',
    standfirst:
      'It kept to its timetable, survived the winter and hit no seals. The remaining problem is that ' +
      'its electricity costs three times as much as wind.',
    byline: 'Science Desk',
    publisher: 'Tideline Science',
    tags: ['technology', 'innovation', 'climateChange'],
    picture: {
      scene: 'tidalTurbine',
      alt: 'A turbine standing on the seabed, with fish swimming past its blades.',
      caption: 'The rotor is sixteen metres across and turns about twelve times a minute.',
    },
    daysAgo: 2,
    popularity: 7,
    state: 'premium',
    body: `
      <p>Thirty-five metres below the route of the Skerrow ferry stands a machine as tall as the Guildhall,
      which almost nobody in the town has seen. The tidal turbine was lowered into the Sound a year ago. Its
      operators have now released their first full set of results, and they allow some answers to the
      questions that were asked at the time.</p>
      <h2>How does it work?</h2>
      <p>Much as a wind turbine does. Twice a day the tide fills the bay, and twice a day it drains, squeezing
      through the gap between Gannet Point and the island at up to six knots. Seawater is more than 800 times
      as dense as air, so a modest rotor in a brisk current can do the work of a much larger one on a hill.
      The blades swivel at each turn of the tide to face the other way.</p>
      <p>Power rises with the cube of the water’s speed. A current twice as fast yields eight times as much,
      which is why the site was chosen to within a few boat lengths, and why the fortnightly spring tides
      produce far more than the neaps between them.</p>
      <h2>How much did it make?</h2>
      <p>The one-megawatt machine delivered 2,900 megawatt hours, about enough for a thousand homes. That is a
      third of what it would produce if it could run flat out all year, and within four per cent of the
      forecast.</p>
      <p>The accuracy matters more than the total. Nobody can say how windy it will be three weeks from now,
      but the project’s engineer has a table showing the turbine’s output for every quarter of an hour until
      it is scrapped. “We stop four times a day for slack water,” she said. “But we give twenty years’
      notice.”</p>
      <h2>What about the wildlife?</h2>
      <p>This was the chief objection at the public inquiry, since about ninety grey seals haul out on the
      Stacks. The licence required sonar, cameras and underwater microphones, with the recordings sent to an
      independent university team.</p>
      <p>They logged 1,140 approaches by seals and 260 by porpoises, and found no collisions. Most animals
      passed at slack water, when the blades were still. When the rotor was turning they tended to swing wide
      about thirty metres out, apparently because they could hear it.</p>
      <p>The biologist who led the work adds two cautions. The cameras were useless at night and in murky
      water, so for more than half the time the evidence is sonar alone. And an animal that avoids one turbine
      has the rest of the Sound to swim in. A row of them might be a fence.</p>
      <h2>What went wrong?</h2>
      <p>Barnacles, mainly. They settled on the blades in early summer and had cut output by six per cent
      before divers could scrub them off. A strip painted with a slippery silicone coating stayed nearly
      clean, and the whole rotor will be given the same treatment.</p>
      <p>A connector also leaked. The part cost £300; hiring a ship to lift the turbine so that it could be
      changed cost £190,000, and nineteen days were lost waiting for calm weather at a neap tide.</p>
      <h2>Is it worth the money?</h2>
      <p>Not yet. Spread over its life, the machine’s electricity costs about £210 a megawatt hour, roughly
      three times the price from an offshore wind farm. The difference is met by a national research subsidy
      and does not fall on the borough.</p>
      <p>The developers say that six turbines sharing one cable and one maintenance ship would bring the
      figure down to £130. An energy economist at the county college thinks that plausible, but doubts that
      tides will ever be the cheapest source. Their value, he says, lies in the cold, windless week when
      everything else has stopped.</p>
      <h2>What happens now?</h2>
      <p>An application for five more machines is expected next year. The crab fishers, who gave up forty
      acres of ground for the first, want the cable buried and compensation agreed beforehand. The existing
      turbine will run for at least four more years. A display in the ferry waiting room shows what it is
      producing, and passengers have taken to using it as a tide table.</p>
    `,
  },
  {
    title: 'Gannet Point has keepers again',
    standfirst:
      'Thirty years after the lighthouse was automated, its empty rooms have become a weather ' +
      'observatory. The old logbooks are the reason it was chosen.',
    byline: 'Science Desk',
    publisher: 'Tideline Science',
    tags: ['science', 'climateChange'],
    picture: {
      scene: 'lighthouse',
      alt: 'A lighthouse on a rocky headland at night, its beam crossing the sea.',
      caption: 'The light still flashes twice every fifteen seconds above the new instruments.',
    },
    daysAgo: 8,
    popularity: 6,
    state: 'approved',
    body: `
      <p>There is a kettle in the lighthouse again. It belongs to two meteorologists and a technician, who
      this month finished carrying four tonnes of equipment down the path to Gannet Point and began sending
      weather reports from a building that had been locked since its last keeper left.</p>
      <p>The lamp is unaffected, and will go on looking after itself. Everything beneath it has been leased to
      a group of universities for 25 years, at a rent of one pound and the obligation to paint the
      outside.<sup><a id="rent" href="#paint">1</a></sup> The oil store is now a laboratory. The principal keeper’s bedroom contains a rack of computers, and is
      dry for the first time in its history.</p>
      <aside data-block="facts"><h2>The observatory in brief</h2><ul><li><strong>Height:</strong> 61 metres above
      the sea</li><li><strong>Records:</strong> every three hours, for 118 years</li><li><strong>Staff:</strong>
      three, and a rota of volunteers</li></ul></aside>
      <p>The attraction is the air. When the wind is between south and west, as it is on six days in ten, it
      reaches the point after crossing some three thousand miles of ocean without passing a chimney. An inlet
      on the gallery rail draws it down a steel tube to instruments that measure carbon dioxide and methane
      every few seconds.</p>
      <p>“Inland you are always measuring somebody’s boiler, or a cow,” said the observatory’s director. “Here
      we get the background, the level that the whole hemisphere has settled on. We can also tell when the
      technician has had the toaster on, so breakfast is at a fixed time and we throw those minutes away.”</p>
      <figure data-width="wide"><img src="{coastPath}" alt="Two walkers on a cliff-top path high above the sea." />
      <figcaption>Everything came in by the cliff path, most of it on a wheelbarrow. <cite>Sample illustration</cite></figcaption></figure>
      <h2>The same patch of grass</h2>
      <p>Other headlands have clean air. What they lack is 118 years of handwriting. The keepers read a
      thermometer, a barometer and a rain gauge every three hours, and the books survive complete but for nine
      days when the roof came off.<sup><a id="roof" href="#gale">2</a></sup> Since then no house, road or tree has appeared within a mile.</p>
      <p>That is rare. Many long weather records come from places that have grown into cities, and have to be
      corrected for the warmth of the buildings. At Gannet Point the new thermometer stands on the same four
      stone footings as the old one. For the first three years a replica of the keepers’ wooden screen will
      stand beside it, read by eye, so that any difference between the two methods can be measured and allowed
      for.</p>
      <figure data-block="audio"><a href="{bell}">The fog bell</a><figcaption>The keepers rang it by hand when the
      horn failed. This sample is synthesised.</figcaption></figure>
      <p>The first comparison is already suggestive. The keepers recorded an average of eleven frosts a winter
      in their first three decades, and six in their last. A temporary logger left on the site during the past
      five winters found seven altogether.</p>
      <blockquote data-block="pull"><p>Inland you are always measuring somebody’s boiler, or a cow</p>
      <p><cite>The observatory’s director</cite></p></blockquote>
      <p>The books have their quirks. One assistant keeper appears to have disliked odd numbers, and for four
      years the temperature at three in the morning is suspiciously often the same as at midnight. The
      director regards him with some sympathy.</p>
      <p data-block="related"><a href="/articles/build-the-wall-and-be-honest-about-the-rest">Build the wall, and be
      honest about the rest</a></p>
      <figure data-block="gallery"><figure><img src="{puffins}" alt="Puffins on a grassy ledge above the sea." />
      <figcaption>The nearest neighbours. <cite>Sample illustration</cite></figcaption></figure>
      <figure><img src="{radioMast}" alt="A radio mast on a hilltop." /><figcaption>The mast that carries the readings
      to town. <cite>Sample illustration</cite></figcaption></figure>
      <figure><img src="{observatory}" alt="A dome beneath a sky full of stars." /><figcaption>Inland, on a clear
      night. <cite>Sample illustration</cite></figcaption></figure>
      <figcaption>What can be seen from the gallery rail.</figcaption></figure>
      <h2>Better warnings</h2>
      <p>The town should notice a more immediate benefit. A radar on the old foghorn house measures the height
      and direction of waves up to two miles out, and a laser pointed at the sky gives the height of the
      cloud. Until now the nearest comparable station was sixty miles up the coast, where the weather often
      arrives after it has finished with Saltmarrow.</p>
      <figure data-width="full"><img src="{seaWall}" alt="A great wave breaking over a stone sea wall." />
      <figcaption>The swell that the radar saw coming. <cite>Sample illustration</cite></figcaption></figure>
      <p>The readings go to the national forecasters and directly to the harbour office. During the recent
      storm, while still being tested, the radar showed the swell lengthening ninety minutes before the first
      water came over the Strand wall. The harbour master was watching, and rang the flood wardens.</p>
      <pre data-language="csv"><code>time,height_m,period_s&#10;01:30,2.8,9&#10;02:00,3.1,14&#10;02:30,4.4,16</code></pre>
      <p>“I have been making that decision by looking out of the window,” he said. “I shall still look out of
      the window. But it is pleasant to have a second opinion.”</p>
      <figure data-block="video"><a href="{film}">Gannet Point at night</a><figcaption>A sample film, without
      sound.</figcaption></figure>
      <p>The conversion cost £870,000, and running costs are guaranteed for ten years. The director says that
      finding money for the eleventh will be harder than all the rest, since funders like discoveries and the
      purpose of an observatory is to do the same thing every day.</p>
      <p>There will be guided visits once a month, for twelve people at a time, booked through the library.
      The staff are also looking for volunteers to read the replica thermometer at nine each morning. The walk
      is forty minutes each way, and odd numbers are permitted.</p>
      <p data-block="signup"><a href="/newsletters?list=weekly">Get the week’s stories by e-mail</a></p>
      <ol type="a"><li>Take the steps beside the chapel.</li><li>Keep the sea on your left.</li><li>Stop at the
      lighthouse.</li></ol>
      <figure data-block="embed"><a href="https://www.openstreetmap.org/#map=13/49.9650/-5.2050">A headland like
      Gannet Point</a><figcaption>Saltmarrow is on no map, so this sample shows a real coast.</figcaption></figure>
      <figure data-block="document"><a href="{leaflet}">Reading the thermometer</a><figcaption>The notes that every
      volunteer is given.</figcaption></figure>
      <p data-block="button"><a href="/tags/science">More from the science desk</a></p>
      <ol data-block="footnotes"><li id="paint">The lease specifies white, every fourth summer, “weather
      permitting”. <a href="#rent">↩</a></li><li id="gale">The entry for the tenth day reads, in full, <em>Wind
      moderating</em>. <a href="#roof">↩</a></li></ol>
    `,
  },
  {
    title: 'How to plant a meadow under the sea, in six slow steps',
    standfirst:
      'Divers have sown two hectares of seagrass in Pilchard Cove. Most of the seed will fail, and the ' +
      'people planting it are delighted with the rest.',
    byline: 'Science Desk',
    publisher: 'Tideline Science',
    tags: ['environment', 'science', 'climateChange'],
    picture: {
      scene: 'seagrass',
      alt: 'A diver planting green shoots on a sandy seabed among small fish.',
      caption: 'A volunteer checks last year’s shoots in three metres of water.',
    },
    daysAgo: 13,
    popularity: 5,
    state: 'approved',
    body: `
      <p>Old charts mark the whole of Pilchard Cove with the word “weed”, and old fishermen remember having to
      clear it from their oars. It was eelgrass, a flowering plant that lives in the sea, and there were about
      thirty hectares of it. Disease, dirty water and dragging chains had reduced that to fewer than three by
      the time anybody thought to measure.</p>
      <p>The Marrow Estuary Trust has now finished its third season of putting it back. We asked the project’s
      marine biologist to take us through the method, which she describes as gardening with all the convenient
      parts removed.</p>
      <h2>1. Stop the damage</h2>
      <p>There is no sense in sowing until whatever killed the last crop has gone. The water has been clear
      enough since the sewage works was rebuilt, but each of the cove’s 24 moorings had a heavy chain that
      swept a bare circle as the boat swung. They have been replaced with elastic tethers that float above the
      bottom. The sailing club was doubtful until the new moorings came through two winters without losing a
      boat.</p>
      <h2>2. Pick the seed</h2>
      <p>In late summer, snorkellers visit a healthy bed on the sheltered side of Skerrow and snap off
      seed-bearing stems by hand. Each holds a row of seeds like very small peas in a very thin pod. The
      licence allows them to take one stem in ten. This year sixty volunteers gathered about 400,000 seeds,
      which would fit comfortably in a bucket.</p>
      <h2>3. Let it rot</h2>
      <p>The stems go into tanks of seawater behind the fish market and are left for six weeks, until the
      leaves decay and the ripe seeds sink. The site was chosen as the one place in town where nobody would
      notice the smell. The seed is then sieved and kept cold and very salty, which stops it from sprouting
      before it is wanted.</p>
      <h2>4. Bag it</h2>
      <p>Loose seed is washed away or eaten by shore crabs, which took nearly all of the first year’s sowing
      within a fortnight. It now goes out in hessian pouches the size of a tea bag, fifty seeds and a spoonful
      of sand in each. Pupils at the primary school filled 8,000 of them. Several were found to contain
      messages for the fish.</p>
      <h2>5. Plant it</h2>
      <p>Divers work along a weighted line, pushing a pouch into the sand at every knot. A pair can manage 300
      on one tank of air. The first touch raises a cloud of silt, so most of the job is done by feel.</p>
      <p>“You are upside down, you can’t see, and you lost contact with your fingers some time ago,” said the
      dive leader, a plumber. “It is very like my ordinary work, but I have never had a cuttlefish come and
      watch me do a bathroom.”</p>
      <h2>6. Wait, and count</h2>
      <p>About one seed in twenty becomes a plant. Those that survive a winter begin to spread sideways by
      their roots, and neighbours shelter one another, so that a patch which reaches the size of a dinner
      table will usually look after itself. Of the two hectares sown so far, a little over half has taken. One
      plot was buried by a single easterly gale.</p>
      <p>The survivors are already busy. Survey nets drawn through the young grass caught nineteen kinds of
      fish, against six over bare sand, including pipefish and finger-length pollack. That last discovery has
      done more than any leaflet to interest the fishing fleet.</p>
      <p>Seagrass also traps carbon in the mud beneath it, and the trust has been approached by firms that
      would like to pay for some. It has so far declined. Cores from the cove suggest that the store builds up
      far more slowly than the figures often quoted, and the biologist does not want to sell what she cannot
      yet measure.</p>
      <p>The aim is ten hectares in ten years, at about £45,000 each. Boat owners can help by anchoring
      outside the yellow buoys. Anyone else can help by filling pouches, for which no diving certificate is
      needed and biscuits are supplied.</p>
    `,
  },
  {
    title: 'Puffins up, kittiwakes down',
    standfirst:
      'The seabird count on the Stacks has found 1,260 pairs of puffins, the most in forty years. On ' +
      'the ledges above them the news is much worse.',
    byline: 'Science Desk',
    bylines: ['Science Desk', 'Island Warden'],
    publisher: 'Tideline Science',
    tags: ['environment', 'science'],
    picture: {
      scene: 'puffins',
      alt: 'Puffins standing on a grassy cliff top above the sea.',
      caption: 'Puffin numbers have more than trebled since rats were cleared from the Stacks.',
    },
    daysAgo: 22,
    popularity: 6,
    state: 'approved',
    body: `
      <p>To count puffins, you lie on your face and put your arm down a hole. If something bites you, the
      burrow is occupied. The warden of the Stacks and her six volunteers did this some two thousand times
      last breeding season, and their report, published this week, concludes that they were bitten more often
      than in any year since the survey began.</p>
      <p>The three islets off Gannet Point now hold an estimated 1,260 pairs. At the last full count, five
      years ago, there were 810. At the low point there were 340, all crowded on to the outermost rock, which
      was the only one that the rats had not reached.</p>
      <p>The rats were removed nine years ago, in a winter campaign involving 600 bait stations and a good
      deal of rope. Puffins do not breed until they are about five, so the chicks that survived as a result
      have only lately begun returning with mates of their own. They have reoccupied the whole southern slope
      of Great Stack, evicting a number of rabbits.</p>
      <p>“It is the simplest thing in conservation,” the warden said. “Something was eating them, and we
      stopped it. I wish I had another problem like that.”</p>
      <table>
        <thead>
          <tr><th>Species</th><th>Five years ago</th><th>This count</th><th>Change</th></tr>
        </thead>
        <tbody>
          <tr><td>Puffin (pairs)</td><td>810</td><td>1,260</td><td>+56%</td></tr>
          <tr><td>Storm petrel (pairs)</td><td>40</td><td>95</td><td>+138%</td></tr>
          <tr><td>Guillemot (birds)</td><td>3,400</td><td>3,550</td><td>+4%</td></tr>
          <tr><td>Shag (nests)</td><td>180</td><td>150</td><td>−17%</td></tr>
          <tr><td>Kittiwake (nests)</td><td>1,100</td><td>590</td><td>−46%</td></tr>
        </tbody>
      </table>
      <h2>Trouble at the surface</h2>
      <p>The problem she does have is on the cliffs. Kittiwakes, small and gentle gulls that spend the winter
      far out at sea, nest on ledges that no rat could climb, and so gained nothing from the clearance. Their
      numbers have nearly halved. On the study ledges, a hundred pairs raised 22 chicks between them. They
      need to raise about eighty for the colony to hold steady.</p>
      <p>Both birds feed their young on sand eels. The difference is that a puffin can chase them to a depth
      of thirty metres or more, whereas a kittiwake can reach only as far as it can plunge, which is about the
      length of itself. As the sea has warmed, the shoals have been appearing earlier in the year and staying
      deeper.</p>
      <p>Tiny tracking tags, taped to the backs of twelve kittiwakes, showed parents flying as much as seventy
      miles for one meal. Ten years ago the usual trip was twenty. While both adults are away the chick is
      unguarded, and the larger gulls have noticed.</p>
      <p>Nor are the puffins entirely secure. Visitors were asked to send in their photographs of birds
      carrying fish, and 1,900 did. Measured against the beak, the average sand eel is about a fifth shorter
      than in pictures from twenty years ago. The adults are making up the difference with extra journeys and
      with young sprats, for now.</p>
      <h2>How sure are the figures?</h2>
      <p>Cliff nests are counted directly, from a boat, by two people who do not confer. Burrows are sampled
      in marked plots and the result multiplied up, so the true number of puffin pairs could be 150 higher or
      lower. Storm petrels are the least certain. They are surveyed by playing a recording of their call at a
      crack in the rocks and listening for a reply, and only about one in three can be bothered.</p>
      <p>The report makes three requests. It asks that the sand eel grounds west of Skerrow stay closed to
      industrial trawling, that trip boats and kayaks keep a hundred metres from the ledges in the breeding
      season, and that anyone landing on the islets checks their bags first. A single pregnant rat would undo
      the work in a few summers. Blocks of chocolate-flavoured wax are left along the shore and inspected
      monthly for tooth marks.</p>
      <p>Landing is by permit only, but the birds can be seen well from the coast path with binoculars, from
      spring until the middle of summer. Evenings are best. The warden is recruiting for next season’s count,
      and says that applicants should have a head for heights and long arms.</p>
    `,
  },
  {
    title: 'The night the moor got its stars back',
    standfirst:
      'High Tarrow changed 212 lamps and won dark-sky status. At the village’s small observatory, the ' +
      'first lesson is to stand still for twenty minutes.',
    byline: 'Science Desk',
    publisher: 'Tideline Science',
    tags: ['science', 'travel'],
    picture: {
      scene: 'observatory',
      alt: 'A domed observatory on a hill beneath a sky full of stars.',
      caption: 'The observatory stands on the roof of a disused reservoir above High Tarrow.',
    },
    daysAgo: 27,
    popularity: 4,
    state: 'approved',
    body: `
      <p>The evening begins with everybody being asked to put their telephones in a biscuit tin. Then the door
      is shut, the red lamp is turned down, and 24 strangers stand on top of a disused reservoir with nothing
      to do. It takes about twenty minutes for the eye to adjust fully to the dark. At around the twelfth,
      somebody usually complains that a cloud has come over, and is told that it is the Milky Way.</p>
      <p>Blackle Moor was named a dark-sky reserve this month, after six years of work by an astronomical
      society with 31 members. On a clear, moonless night about 2,500 stars can be seen from here without a
      telescope. From Market Cross, nine miles away, the figure is nearer 200.</p>
      <p>The moor was never brightly lit, but a little goes a long way. When the society first walked the
      lanes with a light meter, it found that most of the glow over High Tarrow came from the street lamps, a
      quarry yard and the floodlit wall of a squash court that had closed.</p>
      <p>“Nobody wanted to light the sky,” said the society’s secretary, a retired bus driver. “They wanted to
      see their keys. Once you put it like that, and mention what it is costing them, it is quite a short
      conversation.”</p>
      <h2>Pointing downwards</h2>
      <p>In all, 212 lamps were changed or shielded. The new ones point at the ground and are amber, because
      blue light scatters farther through the air. Street lighting dims by half at midnight. The quarry put
      its yard on a motion sensor, and the parish’s electricity bill has fallen by £3,100 a year.</p>
      <p>There was opposition. Older residents feared falls, and farmers feared for their quad bikes. The
      parish council left the lamps by the sheltered housing at full strength and asked the police to keep a
      tally. After two years there has been no measurable change in thefts or accidents, though the numbers
      are too small to prove a great deal. One man who had objected strongly now says that he can see better,
      since the lamp opposite no longer shines in his eyes.</p>
      <p>Other residents have responded too. The county’s bat group reports that horseshoe bats, which will
      not cross a lit road, have started using the lane by the church, shortening their nightly journey to the
      woods by a mile. Glow-worms have been found on the verge for the first time in memory. They may always
      have been there.</p>
      <h2>At the eyepiece</h2>
      <p>The dome was built from the top of a grain silo and is turned by a windscreen-wiper motor. Inside is
      a sixteen-inch reflecting telescope, whose mirror a founder member ground by hand over three winters.
      Visitors climb a stepladder one at a time.</p>
      <p>The society has learned to manage expectations. People who have seen photographs from space arrive
      hoping for purple and gold, and a galaxy seen with the eye is a grey thumbprint. So the guide tells them
      first that the light has been travelling for two and a half million years and is about to end its
      journey in their left eye. They tend to stay up the ladder for some time.</p>
      <p>Saturn needs no such help. Roughly one visitor in five, the secretary says, gets down and looks in
      the front of the telescope for the sticker.</p>
      <p>The village hopes that the title will bring guests in the months when the beaches do not. The inn has
      begun offering flasks and late breakfasts, and stayed open last winter for the first time in a decade.
      The status will be reviewed every five years, and the main threat to it is the orange smudge to the
      south-west, where the container terminal works all night. Talks have begun.</p>
      <p>Public evenings are held on the two weekends nearest the new moon and cost £6, with children free.
      Wear more than seems reasonable, and park with your headlights facing the hedge. About half the sessions
      are clouded out, in which case there is a talk, a meteorite to hold and soup.</p>
    `,
  },
  {
    title: 'A machine is reading 200 years of ships’ logs. It has trouble with the word ‘gale’',
    standfirst:
      'The library’s handwriting model has transcribed 61,000 pages in five months. Forty volunteers ' +
      'are finding out where it can be trusted.',
    byline: 'Science Desk',
    publisher: 'Tideline Science',
    tags: ['ai', 'technology', 'science'],
    picture: {
      scene: 'library',
      alt: 'A library reading room with tall shelves, and old logbooks open beside a screen.',
      caption: 'The logs are photographed in the reading room, two pages at a time.',
    },
    daysAgo: 5,
    popularity: 6,
    state: 'premium',
    body: `
      <p>In the basement of Saltmarrow library are 1,140 ships’ logbooks, handed in at the Custom House over
      two centuries and seldom disturbed since. A volunteer who began typing them out on her retirement
      finished nineteen in eleven years. At that rate, the archivist calculated, the catalogue would be ready
      in a little over six centuries.</p>
      <p>Five months ago the library set a computer to the task. It has now been through 61,000 pages, about a
      third of the collection, and from this week anyone can search them from the reading room. Type in a
      ship, a cargo or a port, and the original page appears with the words marked.</p>
      <p>The software is a handwriting model, a form of artificial intelligence that learns by being shown
      pictures of writing alongside the correct text. It arrived knowing the hand of clerks and clergymen, and
      was at first defeated by men writing on a slope with wet sleeves. The nineteen typed volumes turned out
      to be exactly the lessons that it needed. After training on them, its error rate fell from one word in
      four to one in sixteen.</p>
      <p>“I thought I had been made redundant,” their typist said. “It seems that I am the textbook.”</p>
      <h2>Confidently wrong</h2>
      <p>The remaining errors are of an awkward kind. A person who cannot read a word leaves a gap. The model
      supplies something likely, and its guesses look as tidy as everything else. Because the logs are full of
      ships carrying coal, it sees coal everywhere, and a hurried “gale” is its favourite place to find it.
      One schooner is recorded as having been driven ashore by a strong coal from the south-west.</p>
      <p>That is easily spotted. More worrying was a page on which a stain had wiped out three lines, and the
      machine filled them with a perfectly reasonable afternoon of light winds. Nobody would have known had a
      checker not glanced at the photograph.</p>
      <p>The library has since changed its method. Each page is read twice, by differently trained versions of
      the model, and wherever they disagree the passage is shown in grey and sent to one of forty volunteers.
      One page in fifty is checked in full regardless. Every transcript says whether a person has seen it, and
      the picture is always displayed alongside.</p>
      <p>“It is a way of finding the page,” the archivist said. “The page is the evidence. If you are going to
      put it in a book, or on a gravestone, look at the ink.”</p>
      <h2>What has turned up</h2>
      <p>Numbers get the closest attention, since a wrong figure cannot be guessed from its neighbours and
      climate researchers want them badly. A ship’s officer noted the wind and the barometer several times a
      day, often in waters where nobody else was measuring anything. Some 90,000 checked readings have gone to
      the new observatory at Gannet Point, which will pass them to an international project that reconstructs
      past storms.</p>
      <p>Family historians have been quick off the mark. A reader from Westside, who knew only that an
      ancestor had been lost at sea, found the entry in four minutes. It gives the position, the state of the
      weather and the fact that the ship searched until dark. It also lists the sale of his clothes to the
      crew, who paid well over their value so that there would be something to send home.</p>
      <p>Some findings are less comfortable. At least fourteen local vessels carried salt fish to feed
      enslaved people on sugar plantations, a trade that the town’s histories pass over in a sentence. Two
      belonged to the merchant who endowed the library. An exhibition on those voyages is being prepared.</p>
      <p>The project has cost £38,000, most of it for a camera, a cradle that holds the books half open and a
      part-time assistant to turn the pages. The model runs on one computer under the archivist’s desk. The
      transcripts will be free for anyone to copy, and the remaining volumes should be finished within a
      year.</p>
      <p>More checkers are wanted. No experience is needed, although it helps to know a brig from a
      barque.</p>
    `,
  },
];
