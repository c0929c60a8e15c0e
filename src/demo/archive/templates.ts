/** A paragraph or a subhead. Each sentence is a list of wordings, of which a story uses one. */
export interface Block {
  tag: 'p' | 'h2';
  sentences: string[][];
}

/** Each names both the village and the project, which is what keeps headlines apart. */
export const headlines: string[] = [
  '{village} unveils plans for new {project}',
  'New {project} proposed for {village}',
  'Can {village} afford its new {project}?',
  '{village} {project} would cost {cost}',
  'Opinion divided over {village} {project}',
  'Why {users} want a new {project} at {village}',
  '{village} {project} could be ready in {years} years',
  'Councillors to rule on {project} for {village}',
  'Campaign for {village} {project} gathers pace',
  'After years of {problem}, {village} pins its hopes on a new {project}',
  'Have your say on the {village} {project}',
  'Backers of {village} {project} make their case',
];

export const standfirsts: string[] = [
  'The {cost} scheme is meant to put an end to {problem}, but some neighbours have doubts.',
  'Local {users} have waited a long time for an answer to {problem}. This one would cost {cost}.',
  'Supporters say that it could be ready in {years} years. First they must find {cost}.',
  'The {expert} calls the plan {verdict}. Objectors want a closer look at the figures.',
];

/** The course of a report on a local scheme, from announcement to consultation. */
export const report: Block[] = [
  {
    tag: 'p',
    sentences: [
      [
        '{village} could have a new {project} within {years} years, under plans published this week.',
        'A new {project} has been proposed for {village}, and its backers hope to have it ready within ' +
          '{years} years.',
        'Plans for a new {project} at {village} went on show this week, with a promise that it could be ' +
          'ready in {years} years.',
      ],
      [
        'The scheme would cost {cost} and is meant to answer repeated complaints from {users} about ' +
          '{problem}.',
        'Costed at {cost}, it follows a long campaign by {users} who say that they have had enough of ' +
          '{problem}.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'The work would be organised from the former {building} in {street} {road}, which has stood empty ' +
          'for {few} years.',
        'Organisers have taken a room in the old {building}, off {street} {road}, where the drawings now ' +
          'cover most of one wall.',
      ],
      [
        'The first stage includes {equipment} and {equipment}, with {equipment} to follow if the money ' +
          'allows.',
        'Their list begins with {equipment}, goes on to {equipment} and ends, in pencil, with {equipment}.',
      ],
      [
        'About {hundreds} people are expected to benefit in the first year, some of them from as far away ' +
          'as {neighbour}.',
        'A survey of {hundreds} households, here and in {neighbour}, found {majority} per cent in favour ' +
          'of going ahead.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        '“We have been patching things up for {few} years, and there is nothing left to fix the patches ' +
          'to,” the {expert} said.',
        '“People have been remarkably patient, but patience is not a plan,” said the {expert}, who drew ' +
          'up the proposal.',
        '“I am asked about this every time I go out for a pint of milk,” the {expert} told a meeting of ' +
          'the {group}.',
      ],
      [
        '“If we do nothing, we shall still be talking about {problem} when our grandchildren are running ' +
          'the committee.”',
        '“Nobody is asking for anything grand. We want an end to {problem}, and we think that this is the ' +
          'cheapest way to get it.”',
      ],
    ],
  },
  { tag: 'h2', sentences: [['How it came about', 'The background', 'Years in the making']] },
  {
    tag: 'p',
    sentences: [
      [
        'The idea was first raised by the {group}, whose members began keeping a record of complaints one ' +
          '{season}.',
        'The campaign started with a letter from a local {resident}, which was pinned up in the shop and ' +
          'gathered {hundreds} signatures.',
      ],
      [
        'An earlier version was dropped after a disagreement about {worry}, and the papers spent some ' +
          'time in a cupboard.',
        'A previous attempt got as far as a set of drawings before the contractor withdrew, citing the ' +
          'cost of {material}.',
      ],
      [
        'Interest revived when a similar scheme opened at {neighbour} and a coach party came home ' +
          'impressed.',
        'It was taken up again after a visit to {neighbour}, where much the same thing was done on a ' +
          'smaller budget.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'A report prepared for the parish lists {dozens} separate complaints in the past year, most of ' +
          'them about {problem}.',
        'Volunteers interviewed {dozens} {users} last {season}, and found that {problem} came up more ' +
          'often than anything else.',
      ],
      [
        'Its authors looked at {few} other ways of dealing with the matter and concluded that each would ' +
          'cost more in the end.',
        'The findings were checked by an officer from the county, who called the proposed remedy ' +
          '{verdict} and asked for few changes.',
      ],
      [
        'The organisers warn that demand is likely to grow, since {dozens} more homes are planned on the ' +
          'road to {neighbour}.',
        'The figures leave out visitors, who can double the population of {village} in a fine week.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'A {resident} who has lived in {street} {road} for {dozens} years said that the change could not ' +
          'come soon enough.',
        'Among the supporters is a {resident} from {street} {road}, who has been to every meeting and ' +
          'usually puts out the chairs.',
      ],
      [
        '“You get used to making do, and then you see how they manage elsewhere and you wonder why you ' +
          'ever put up with it.”',
        '“My neighbours have stopped believing that it will happen. I should like to be there to see ' +
          'their faces when it does.”',
        '“It will not make the national news, but it would make a difference to my family every week of ' +
          'the year.”',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'Pupils at the primary school have made a model of the {project} from cereal boxes, and it is on ' +
          'show in the window of the old {building}.',
        'Older pupils have taken on the {project} as a class exercise, measuring the site and questioning ' +
          'passers-by in {street} {road}.',
      ],
      [
        'Their teacher said that they had raised the question of {worry} some weeks before any of the ' +
          'adults thought of it.',
        'They have sent the committee a list of {dozens} suggestions, of which several have found their ' +
          'way into the drawings.',
      ],
    ],
  },
  { tag: 'h2', sentences: [['Finding the money', 'Who pays', 'The cost']] },
  {
    tag: 'p',
    sentences: [
      [
        'The {funder} has offered to meet {majority} per cent of the bill, provided that the remainder is ' +
          'found locally.',
        'An application has gone to the {funder} for {majority} per cent of the total, and the borough ' +
          'has been asked to lend the rest.',
      ],
      [
        'Residents have already collected {smallSum} through a {fundraiser}, a {fundraiser} and a jar on ' +
          'the counter of the post office.',
        'A {fundraiser} held by the {group} brought in {smallSum}, and a {fundraiser} is being arranged ' +
          'for the {season}.',
      ],
      [
        'One donor, understood to be a retired {resident}, has promised to match whatever is raised in ' +
          'the next {few} months.',
        'A {resident} and a {resident} have each offered a fortnight of unpaid help, which the treasurer ' +
          'has entered in the books as an asset.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'Running costs are put at {smallSum} a year, a figure that assumes volunteers will do much of the ' +
          'routine work.',
        'Once the work is finished, upkeep should come to about {smallSum} a year, including a reserve ' +
          'for replacing the {equipment}.',
      ],
      [
        'The treasurer described the budget as {verdict}, but said that quotations were being held for ' +
          'only {few} weeks at a time.',
        'Prices have risen by {few} per cent since the first estimate, and the committee has agreed to ' +
          'buy second-hand where it safely can.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'Day-to-day management would pass to a trust of {few} members, with places kept for {users} and ' +
          'for the {group}.',
        'A small charity would be formed to run the {project}, with a board elected each {season} by ' +
          'anyone living in the parish.',
      ],
      [
        'It would publish its accounts, and could not sell the {equipment} or borrow against them without ' +
          'calling a public meeting.',
        'There would be one paid post, shared with {neighbour}, and the county college has offered to ' +
          'train an apprentice.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'Experience elsewhere has been mixed, according to a consultant who has advised on {dozens} ' +
          'schemes of the kind along this coast.',
        'The secretary of a comparable venture at {neighbour}, now {few} years old, has been giving the ' +
          'committee advice by telephone.',
      ],
      [
        '“Raising the money is the enjoyable part. The test comes on a wet night five years later, when ' +
          'somebody has to turn out with the keys.”',
        '“Order the {equipment} early, get everything in writing and add a fifth to whatever figure you ' +
          'first thought of.”',
      ],
    ],
  },
  { tag: 'h2', sentences: [['Not everyone is persuaded', 'The objections', 'Questions remain']] },
  {
    tag: 'p',
    sentences: [
      [
        'The council has received {dozens} letters of objection, chiefly about {worry} and {worry}.',
        'At a crowded public meeting, questions about {worry} and {worry} took up most of the evening.',
      ],
      [
        'A {resident} whose premises face the site called the forecasts {doubt} and said that neighbours ' +
          'had been consulted too late.',
        'The chair of the {group} thinks the timetable {doubt}, and has asked for the sums to be examined ' +
          'by somebody independent.',
      ],
      [
        '“I am not against it, but I should like to know who we ring when it goes wrong,” one objector ' +
          'said.',
        '“We were told that the last scheme would pay for itself, and we are still paying for it,” one ' +
          'speaker said.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'In reply, the organisers have offered to limit working hours and to send delivery lorries round ' +
          'by {street} {road}.',
        'The designers have since altered the entrance, and have promised a separate study of {worry} ' +
          'before any contract is signed.',
      ],
      [
        'Any new walls would be finished in {material}, and the boundary planted with {plant} and {plant}.',
        'Revised drawings show more {material} and less concrete, with a screen of {plant} on the side ' +
          'nearest the houses.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'An ecologist found signs of {wildlife} and {wildlife} nearby, so the noisiest work would have to ' +
          'wait until after the breeding season.',
        'The timetable must also allow for {wildlife}, which were recorded close to the site during a ' +
          'search for {wildlife}.',
      ],
      [
        'The county archaeologist has asked to watch any digging, as {relic} and {relic} have turned up ' +
          'in the next field.',
        'A trial trench behind the old {building} produced {relic} and a quantity of {relic}, but nothing ' +
          'that need cause delay.',
      ],
    ],
  },
  {
    tag: 'p',
    sentences: [
      [
        'The parish council has so far stayed neutral, although its chair said that the case made by ' +
          '{users} was {verdict} and deserved a prompt answer.',
        'The ward councillor, a former {resident}, said that the plan was {verdict} on the whole but that ' +
          'the section on {worry} needed more work.',
      ],
    ],
  },
  { tag: 'h2', sentences: [['What happens next', 'The next steps', 'Having your say']] },
  {
    tag: 'p',
    sentences: [
      [
        'Councillors will visit {village} before taking a decision, which is expected in the {season}.',
        'The proposal goes before the planning committee in the {season}, when both sides will be allowed ' +
          'to speak.',
      ],
      [
        'If it is approved, work would take about {few} months, and firms from the district would be ' +
          'invited to tender first.',
        'Approval would be followed by {few} months of work, and the results would be reviewed in public ' +
          'after the first full year.',
      ],
      [
        'The plans can be seen at the parish hall, where the {expert} will answer questions, and comments ' +
          'are open for {few} weeks.',
        'Copies of the plans are available from the clerk, and {users} have {few} weeks in which to say ' +
          'what they think.',
      ],
    ],
  },
];
