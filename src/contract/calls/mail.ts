import { z } from 'zod';
import type { Calls } from '../call.ts';
import { instant, paging } from '../fields.ts';

export const mailMode = z
  .enum(['smtp', 'outbox', 'off'])
  .describe('Whether mail is sent, kept in the demo’s outbox, or dropped.');
export type MailMode = z.output<typeof mailMode>;

const keptLetter = z.object({
  _id: z.string(),
  queuedAt: instant,
  to: z.string(),
  subject: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  rows: z.array(z.object({ label: z.string(), value: z.string() })).optional(),
  button: z.object({ label: z.string(), path: z.string() }).optional(),
  footnote: z.string().optional(),
});
export type KeptLetter = z.output<typeof keptLetter>;

export const mailCalls = {
  'GET /outbox': {
    summary: 'The mail that the demo kept instead of sending, newest first. Empty on any other site',
    access: 'outbox.read',
    query: paging,
    answer: keptLetter,
    paged: true,
  },
} as const satisfies Calls;
