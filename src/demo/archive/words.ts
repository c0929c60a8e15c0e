function list(text: string): string[] {
  return text.split(',').map((word) => word.trim());
}

const villageStarts = list(`
  Alder, Amber, Apple, Aspen, Barrow, Beacon, Birch, Bram, Briar, Brine, Chalk, Cinder, Clover, Crab,
  Crow, Dun, Eel, Elver, Fallow, Fern, Flax, Furze, Gorse, Gull, Hazel, Heron, Kelp, Lark, Mallow, Marl,
  Nettle, Otter, Pebble, Plover, Reed, Rush, Sedge, Shingle, Sorrel, Thistle
`);

const villageEnds = list(`
  bank, beck, bourne, bridge, brook, cliff, combe, cote, creek, croft, dale, fleet, ford, gate, haven,
  head, hithe, holme, hope, marsh, mead, mere, mouth, pool, port, sands, stead, strand, wick
`);

export const villages: string[] = villageStarts.flatMap((start) => villageEnds.map((end) => start + end));

/** Words that suit any subject, by the name that a template calls them. */
export const commonWords: Record<string, string[]> = {
  resident: list(`
    baker, boatbuilder, midwife, plumber, shepherd, florist, locksmith, pharmacist, gardener, sailmaker,
    beekeeper, carpenter, butcher, bookseller, roofer, stonemason, welder, vet, tailor, barber, paramedic,
    brewer, cheesemaker, piano tuner, taxi driver, childminder, glazier, blacksmith, caretaker, decorator,
    forester, greengrocer, jeweller, mechanic, potter, saddler, thatcher, weaver, translator, chef, dentist,
    firefighter, librarian, photographer, plasterer, publican, solicitor, bookkeeper, cobbler, farrier
  `),
  building: list(`
    tannery, cannery, ropeworks, dairy, brewery, chapel, sawmill, foundry, maltings, granary, laundry,
    drill hall, coach house, lime kiln, cooperage, brickworks, creamery, forge, tollhouse, windmill,
    barracks, printworks, cider press, sail loft, signal box, schoolhouse, bathhouse, fire station,
    corn exchange, woollen mill
  `),
  street: list(`
    Capstan, Samphire, Bellrope, Cockle, Drovers, Pump, Tallow, Bramble, Quarry, Vicarage, Mariners, Pound,
    Teasel, Lantern, Halyard, Sexton, Barley, Cobble, Damson, Limpet, Mulberry, Orchard, Pilgrim, Rigging,
    Sloe, Tinkers, Whelk, Windlass, Yarrow, Bracken
  `),
  road: list(`
    Lane, Street, Road, Row, Hill, Terrace, Way, Walk
  `),
  wildlife: list(`
    otters, dormice, newts, barn owls, swifts, slow-worms, horseshoe bats, water voles, curlews,
    kingfishers, hedgehogs, lapwings, skylarks, adders, toads, badgers, herons, sand martins, dragonflies,
    bumblebees, nightjars, redshanks, lizards, glow-worms, oystercatchers, woodpeckers, stoats, linnets,
    hares, egrets
  `),
  plant: list(`
    hawthorn, hazel, rowan, willow, blackthorn, holly, birch, tamarisk, honeysuckle, dogwood, hornbeam,
    juniper, lavender, heather, sea buckthorn, sycamore, spindle, elder, privet, broom
  `),
  material: list(`
    granite, slate, larch, oak, sandstone, brick, galvanised steel, limestone, cedar, recycled aluminium,
    chestnut, flint, terracotta, copper, zinc, elm
  `),
  worry: list(`
    parking, drainage, litter, noise, vandalism, subsidence, insurance, lighting, privacy, dust, congestion,
    maintenance, security, erosion, signage, staffing, accessibility, flooding, graffiti, asbestos
  `),
  fundraiser: list(`
    quiz night, sponsored swim, jumble sale, barn dance, raft race, plant sale, tombola, fun run,
    chess marathon, carol concert, cake stall, duck race, whist drive, dog show, talent contest,
    treasure hunt, pancake supper, book fair, tug of war, beetle drive, scarecrow trail, darts tournament,
    fashion show, barbecue
  `),
  group: list(`
    history society, youth club, choral society, angling club, scout troop, bowls club, gardening circle,
    lifeboat guild, bell-ringers’ guild, cricket club, camera club, quilting circle, chamber of trade,
    tenants’ association, drama society, parents’ association, pensioners’ forum, walking club
  `),
  funder: list(`
    county regeneration fund, coastal towns fund, rural development board, harbour trust,
    community foundation, regional growth fund, heritage endowment, estuary partnership
  `),
  relic: list(`
    clay pipes, musket balls, medieval pottery, copper coins, roof tiles, ship’s timbers, glass bottles,
    flint tools, horseshoes, fish hooks, loom weights, brass buttons, cannonballs, millstones,
    oyster shells, fossils
  `),
  verdict: list(`
    sensible, overdue, ambitious, modest, practical, promising, workable, imaginative, thorough, realistic,
    prudent, encouraging
  `),
  doubt: list(`
    optimistic, vague, hurried, extravagant, incomplete, muddled, premature, fragile, puzzling, speculative
  `),
  few: list(`
    three, four, five, six, seven, eight, nine, ten, eleven, twelve
  `),
  season: list(`
    spring, summer, autumn, winter
  `),
};
