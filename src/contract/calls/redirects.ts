import { z } from 'zod';
import type { Calls } from '../call.ts';
import {
  asSeen,
  deleted,
  fieldError,
  idParams,
  inserted,
  modified,
  optionalText,
  paging,
  requiredText,
  versioned,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';

/** A browser takes two slashes, or a backslash, for the start of another site. */
function isPathOrAddress(text: string): boolean {
  return /^(?:\/(?!\/)|https?:\/\/[^/])[^\\\t\n]*$/i.test(text) && URL.canParse(text, 'https://site.invalid');
}

export const redirectForm = z.object({
  from: requiredText(msg('Old address'), limits.address).refine(isPathOrAddress, {
    error: () => t('Old address must be a path like /old-page'),
  }),
  to: requiredText(msg('New address'), limits.address).refine(isPathOrAddress, {
    error: () => t('New address must be a path like /pages/contact, or start with https://'),
  }),
  isPermanent: z
    .boolean({ error: fieldError(msg('{label} must be true or false'), 'isPermanent') })
    .default(true)
    .describe('301, or else 302.'),
});
export type RedirectForm = z.output<typeof redirectForm>;

const redirect = z.object({
  _id: z.string(),
  from: z.string(),
  to: z.string(),
  isPermanent: z.boolean(),
  ...versioned.shape,
});
export type Redirect = z.output<typeof redirect>;

export const redirectList = z.object({
  text: requiredText(msg('List'), limits.redirectList).describe(
    'An old and a new address on each line, or Ghost’s redirects.json or redirects.yaml.',
  ),
});

const outcome = z.object({
  added: z.number(),
  unchanged: z.number(),
  refusedCount: z.number(),
  refused: z.array(z.object({ entry: z.string(), reason: z.string() })).describe('The first 100.'),
});
export type ListOutcome = z.output<typeof outcome>;

export const redirectCalls = {
  'GET /redirects': {
    summary: 'The redirects that admins keep, by old address',
    access: 'settings.edit',
    query: paging.extend({ search: optionalText(msg('Search'), limits.search).optional() }),
    answer: redirect,
    paged: true,
  },
  'POST /redirects': {
    summary: 'Add a redirect',
    access: 'settings.edit',
    creates: true,
    body: redirectForm,
    answer: inserted,
  },
  'PATCH /redirects': {
    summary: 'Add the redirects of a list, and name those that cannot be added',
    access: 'settings.edit',
    body: redirectList,
    answer: outcome,
  },
  'GET /redirects/:id': {
    summary: 'One redirect',
    access: 'settings.edit',
    params: idParams,
    answer: redirect,
  },
  'PUT /redirects/:id': {
    summary: 'Change a redirect',
    access: 'settings.edit',
    params: idParams,
    body: redirectForm.extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
  'DELETE /redirects/:id': {
    summary: 'Delete a redirect',
    access: 'settings.edit',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
