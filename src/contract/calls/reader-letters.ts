import { z } from 'zod';
import type { Calls } from '../call.ts';
import {
  asSeen,
  deleted,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  requiredText,
  versioned,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { lettersPageStates, letterStatuses } from '../reader-letters.ts';

export const lettersPageState = z
  .enum(lettersPageStates)
  .describe('`closed` shows the published letters, and takes no new ones.');
export const letterStatus = z.enum(letterStatuses);

export const letterForm = z.object({
  title: requiredText(msg('Heading|the title of a reader’s letter'), limits.name),
  text: requiredText(msg('Letter'), limits.letter),
  signature: requiredText(msg('Name'), limits.name),
  place: optionalText(msg('Town or role'), limits.name).default(''),
});
export type LetterWords = z.output<typeof letterForm>;

export const letterEdit = letterForm.extend({
  reply: optionalText(msg('Editor’s reply'), limits.correction).default(''),
});
export type LetterEdit = z.output<typeof letterEdit>;

export const declineForm = z.object({
  reason: optionalText(msg('Reason'), limits.caption)
    .default('')
    .describe('Shown to the writer of a declined letter.'),
});

const letterDecision = declineForm.extend({ status: letterStatus, ...asSeen.shape });
export type LetterDecision = z.output<typeof letterDecision>;

const words = z.object({ title: z.string(), text: z.string(), signature: z.string(), place: z.string() });

const publishedLetter = words.extend({
  _id: z.string(),
  reply: z.string().describe('The editor’s, printed under it.'),
  isEdited: z.boolean().describe('Whether its text differs from what was sent.'),
  publishedAt: instant,
});
export type PublishedLetter = z.output<typeof publishedLetter>;

const ownLetter = z.object({
  _id: z.string(),
  sent: words.describe('As its writer sent it. This never changes.'),
  sentAt: instant,
  status: letterStatus,
  reason: z.string(),
});
export type OwnLetter = z.output<typeof ownLetter>;

const deskLetter = ownLetter.extend({
  edited: words.extend({ reply: z.string() }).describe('As it is, or would be, published.'),
  writerName: z.string().describe('The name on the account, which the signature need not be.'),
  isVerified: z.boolean().describe('Whether the writer has verified their address.'),
  ...versioned.shape,
});
export type DeskLetter = z.output<typeof deskLetter>;

export const readerLetterCalls = {
  'GET /letters': {
    summary: 'Published letters to the editor, newest first. None while the letters page is off',
    access: 'anyone',
    query: paging,
    answer: publishedLetter,
    paged: true,
  },
  'GET /letters/:id': {
    summary: 'One published letter',
    access: 'anyone',
    params: idParams,
    answer: publishedLetter,
  },
  'POST /letters': {
    summary: 'Send a letter to the editor. 409 unless the letters page is open',
    access: 'account.use',
    creates: true,
    body: letterForm,
    answer: inserted,
  },
  'DELETE /letters/:id': {
    summary: 'Delete a letter in any state; for its writer and the desk',
    access: 'account.use',
    params: idParams,
    answer: deleted,
  },
  'GET /myLetters': {
    summary: "The caller's letters as they sent them, newest first",
    access: 'account.use',
    query: paging,
    answer: ownLetter,
    paged: true,
  },
  'GET /deskLetters': {
    summary:
      'Letters in one state. Those that wait come oldest first, and from verified addresses before others',
    access: 'letters.edit',
    query: paging.extend({ status: letterStatus.default('waiting') }),
    answer: deskLetter,
    paged: true,
  },
  'GET /deskLetters/:id': {
    summary: 'A letter as it was sent and as it is edited',
    access: 'letters.edit',
    params: idParams,
    answer: deskLetter,
  },
  'PUT /deskLetters/:id': {
    summary: 'Edit a letter; what was sent is kept',
    access: 'letters.edit',
    params: idParams,
    body: letterEdit.extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
  'PUT /deskLetters/:id/status': {
    summary: 'Publish or decline a letter, or let it wait again',
    access: 'letters.edit',
    params: idParams,
    body: letterDecision,
    answer: modified,
  },
  'PUT /lettersPage': {
    summary: 'Open the letters page, close it to new letters, or switch it off',
    access: 'letters.edit',
    body: z.object({ state: lettersPageState }),
    answer: modified,
  },
} as const satisfies Calls;
