import type { SceneName } from './illustrations/scenes.ts';

interface SampleFeedback {
  /** A role, never a person. */
  reader: string;
  title: string;
  text: string;
  /** Out of five, in halves. */
  rating: number;
}

interface SampleReview {
  /** Each sample story has a scene of its own, so the scene identifies the story. */
  scene: SceneName;
  reader: string;
  rating: number;
  text: string;
}

export const feedback: SampleFeedback[] = [
  {
    reader: 'Ferry commuter',
    title: 'Just right for the crossing',
    text:
      'Two stories last me from the slip to the quay. I would give it more if Skerrow got a mention ' +
      'when nothing has broken down.',
    rating: 3.5,
  },
  {
    reader: 'Retired teacher',
    title: 'It shows its working',
    text: 'The figures are there to be checked, and I do check them. A crossword would earn the fifth star.',
    rating: 4,
  },
  {
    reader: 'Hill farmer',
    title: 'Good on the town, thin on the moor',
    text:
      'Fair and well written, but there are nine villages up here and you would hardly know it. Print ' +
      'the livestock prices.',
    rating: 3,
  },
  {
    reader: 'Shopkeeper',
    title: 'Worth the price of a pass',
    text:
      'I took the piece on Fore Street rents into my own review and put it on the table. It has paid ' +
      'for itself.',
    rating: 5,
  },
  {
    reader: 'District nurse',
    title: 'News without the shouting',
    text:
      'I read it in the car between calls. Nothing jumps about on the screen, and the headline is what ' +
      'the story says.',
    rating: 4.5,
  },
  {
    reader: 'College student',
    title: 'I now have views on the sea wall',
    text:
      'Came for the match reports and ended up at a council meeting. More on music that is not brass, ' +
      'please.',
    rating: 4,
  },
];

export const reviews: SampleReview[] = [
  {
    scene: 'greenStadium',
    reader: 'Season-ticket holder',
    rating: 5,
    text:
      'I bought £50 of shares and now check the weather for two reasons. Good to see the mistakes ' +
      'reported too.',
  },
  {
    scene: 'greenStadium',
    reader: 'Retired teacher',
    rating: 4.5,
    text: 'Clear about the costs, and honest that the cars are the larger problem.',
  },
  {
    scene: 'greenStadium',
    reader: 'Ferry commuter',
    rating: 4,
    text: 'Holding the last boat is the best news here. I have not seen the end of an evening match in years.',
  },
  {
    scene: 'swingBridge',
    reader: 'Shopkeeper',
    rating: 4.5,
    text: 'The chandler has it exactly. Please come back in six months and see who is still trading.',
  },
  {
    scene: 'swingBridge',
    reader: 'District nurse',
    rating: 5,
    text: 'That is an hour a day back for my patients. Long live the grease pot.',
  },
  {
    scene: 'swingBridge',
    reader: 'Hill farmer',
    rating: 3.5,
    text: 'No word on who will mend the road at Kiln Bridge after a year of everybody’s lorries.',
  },
  {
    scene: 'pitch',
    reader: 'Season-ticket holder',
    rating: 5,
    text: 'I was behind that goal. He slipped, and I shall deny it to my dying day.',
  },
  {
    scene: 'pitch',
    reader: 'College student',
    rating: 4.5,
    text: 'Nearly as good as being there, and much warmer.',
  },
  {
    scene: 'ballotBox',
    reader: 'Retired teacher',
    rating: 4,
    text: 'A clear account, though I should have liked the figures for every ward.',
  },
  {
    scene: 'ballotBox',
    reader: 'Deckhand',
    rating: 4.5,
    text: 'I nearly did not bother to vote. Eleven! I shall bother next time.',
  },
  {
    scene: 'harbour',
    reader: 'Deckhand',
    rating: 5,
    text: 'First report I have read that knows a handliner from a netter.',
  },
  {
    scene: 'harbour',
    reader: 'Birdwatcher',
    rating: 4,
    text: 'Fair to the scientists as well as the skippers, which cannot have been easy.',
  },
  {
    scene: 'seaWall',
    reader: 'Guest-house owner',
    rating: 4,
    text: 'I shall lose my downstairs view, but I have lost three carpets. Build it.',
  },
  {
    scene: 'seaWall',
    reader: 'Hill farmer',
    rating: 3,
    text: 'I take the point about the pumping station. Some of us have septic tanks.',
  },
  {
    scene: 'housing',
    reader: 'College student',
    rating: 4.5,
    text: 'Answered everything except where the rest of us are supposed to go.',
  },
  {
    scene: 'housing',
    reader: 'District nurse',
    rating: 4,
    text: 'Useful. I have passed it to two carers who were about to move away.',
  },
  {
    scene: 'clinic',
    reader: 'Hill farmer',
    rating: 4.5,
    text: 'I only went in to get out of the rain. I am on tablets now.',
  },
  {
    scene: 'tidalTurbine',
    reader: 'Harbour pilot',
    rating: 4.5,
    text: 'Sober and well explained. Anyone with a boat could have warned them about barnacles.',
  },
  {
    scene: 'lighthouse',
    reader: 'Harbour pilot',
    rating: 5,
    text: 'The wave readings are already the first thing I look at in the morning.',
  },
  {
    scene: 'seagrass',
    reader: 'Birdwatcher',
    rating: 4.5,
    text: 'Good for them for not selling carbon they cannot measure. I have signed up to fill pouches.',
  },
  {
    scene: 'puffins',
    reader: 'Birdwatcher',
    rating: 5,
    text: 'Thank you for giving the kittiwakes half the headline. They seldom get it.',
  },
  {
    scene: 'library',
    reader: 'Retired teacher',
    rating: 5,
    text: 'The sale of the drowned man’s clothes has stayed with me all week.',
  },
  {
    scene: 'ferry',
    reader: 'Ferry commuter',
    rating: 4,
    text: 'I was one of the eleven. All true, including the paper bags.',
  },
  {
    scene: 'fishMarket',
    reader: 'Deckhand',
    rating: 4,
    text: 'My share is up, so no complaints. We do use more ice now.',
  },
  {
    scene: 'bakery',
    reader: 'Shopkeeper',
    rating: 5,
    text: 'At last I understand why the shoe shop is still empty.',
  },
  {
    scene: 'theatre',
    reader: 'Guest-house owner',
    rating: 3,
    text: 'Too hard on the second storm. Our whole row was in tears.',
  },
  {
    scene: 'gallery',
    reader: 'Ferry commuter',
    rating: 5,
    text: 'Went because of this review and looked up my birthday. Fog.',
  },
  {
    scene: 'nightTrain',
    reader: 'Guest-house owner',
    rating: 4.5,
    text: 'Booked on the strength of it. The website still has doubts about Saltmarrow.',
  },
  {
    scene: 'containerPort',
    reader: 'Harbour pilot',
    rating: 4,
    text: 'Right about the siding. I have seen two booms at that dock, and both ended.',
  },
  {
    scene: 'coastPath',
    reader: 'District nurse',
    rating: 4,
    text: 'Allow seven hours, not six. The flapjacks are as described.',
  },
];
