import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, idParams, inserted, instant, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

const note = z.object({
  _id: z.string(),
  authorName: z.string(),
  authorPhoto: z.string().nullable(),
  isFromDesk: z.boolean(),
  text: z.string(),
  at: instant,
});
export type Note = z.output<typeof note>;

export const noteForm = z.object({ text: requiredText(msg('Note'), limits.note) });
export const correctionForm = z.object({ text: requiredText(msg('Correction'), limits.correction) });

export const noteCalls = {
  'GET /articles/:id/notes': {
    summary: "The notes between an article's author and the desk, oldest first; for them alone",
    access: 'articles.write',
    params: idParams,
    answer: z.array(note),
  },
  'POST /articles/:id/notes': {
    summary: 'Write a note to the desk, or from the desk to the author',
    access: 'articles.write',
    creates: true,
    params: idParams,
    body: noteForm,
    answer: inserted,
  },
  'POST /articles/:id/corrections': {
    summary: 'Add a dated public correction to an article that has been live',
    access: 'articles.review',
    creates: true,
    params: idParams,
    body: correctionForm,
    answer: inserted,
  },
  'DELETE /corrections/:id': {
    summary: 'Remove a correction',
    access: 'articles.review',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
