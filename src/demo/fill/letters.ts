import type { LetterEdit } from '#contract/calls/reader-letters.ts';
import type { LetterStatus } from '#contract/reader-letters.ts';
import { decideOnLetter, editLetter } from '#server/features/audience/reader-letters/edit-letters.ts';
import { storeLetter } from '#server/features/audience/reader-letters/send-letter.ts';
import { writeSettings } from '#server/features/base/site/site-settings.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { People } from './people.ts';

interface SampleLetter {
  /** A role, never a person. */
  reader: string;
  title: string;
  text: string;
  status: LetterStatus;
  edit?: Partial<LetterEdit>;
  reason?: string;
}

const onTheBridge =
  'For as long as the bridge was shut I drove round by the bypass to reach patients whom I could see from the quay. ' +
  'I am glad to have it back.\n\nMay I ask for one thing more? Publish the times at which it swings. ' +
  'A dressing can wait ten minutes, but I should like to be able to say so beforehand.';

/** Oldest first. */
const samples: SampleLetter[] = [
  {
    reader: 'Shopkeeper',
    title: 'Our winter sale',
    text: 'Your readers may like to know that everything in my window is a third off until Saturday.',
    status: 'declined',
    reason: 'Thank you, but this is an advertisement. We would welcome a letter about trade in Fore Street.',
  },
  {
    reader: 'Hill farmer',
    title: 'The moor pays for the wall too',
    text:
      'You say that the town should build its sea wall and be honest about the rest. Here is some of the rest: ' +
      'the water that floods the quay falls on my fields first.\n\nBlocking the old drains on the moor would cost ' +
      'less than ten yards of concrete. Nobody has been up to ask.',
    status: 'published',
    edit: { reply: 'A fair point. We have put the question to the council, and will print its answer.' },
  },
  {
    reader: 'Retired teacher',
    title: 'Eleven votes, and a lesson in arithmetic',
    text:
      'For thirty years I told fourteen-year-olds that every vote counts, and they looked at me as they looked at ' +
      'long division. I hope that some of them read your report of the count.\n\nEleven votes is less than half a ' +
      'class. Those who stayed at home may see me afterwards.',
    status: 'published',
  },
  {
    reader: 'District nurse',
    title: 'The bridge',
    text: `I have been meaning to write for weeks. ${onTheBridge}`,
    status: 'published',
    edit: { title: 'Tell us when the bridge will swing', text: onTheBridge },
  },
  {
    reader: 'Ferry commuter',
    title: 'A cycle lane that stops short',
    text:
      'A lane from the station to the quay is welcome, but the ferry slip is two hundred yards further on, over ' +
      'cobbles. Those of us who cross with a bicycle will go on pushing it.\n\nFinish the job while the paint is out.',
    status: 'waiting',
  },
];

export async function fillLetters(db: Database, people: People, now: Date): Promise<void> {
  await writeSettings(db, { lettersPage: 'open' });
  for (const [index, { reader, title, text, status, edit, reason = '' }] of samples.entries()) {
    const at = new Date(now.getTime() - ((samples.length - index) * day) / 12);
    const words = { title, text, signature: reader, place: 'A sample letter' };
    const id = await storeLetter(db, people.named(reader), words, at);
    const act = { actorId: people.admin, at };
    await editLetter(db, id, { ...words, reply: '', ...edit }, act);
    await decideOnLetter(db, id, { status, reason }, act);
  }
}
