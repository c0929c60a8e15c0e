import { z } from 'zod';
import { byline } from '../byline-fields.ts';
import type { Calls } from '../call.ts';
import { deleted, idParams, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { articleCard } from './articles.ts';

const candidate = byline.extend({ _id: z.string(), jobTitle: z.string() });
export type Candidate = z.output<typeof candidate>;

const ownByline = articleCard.extend({
  ownerName: z.string().nullable(),
  isInEdit: z
    .boolean()
    .describe('Only an edit that is not approved names the caller, and this card is of that.'),
});
export type OwnByline = z.output<typeof ownByline>;

export const bylineCalls = {
  'GET /bylineCandidates': {
    summary:
      'Up to eight people for a byline. Readers find those whom a live story names, and writers the staff too. Editors also find every guest, and any account by its whole address',
    access: 'articles.write',
    query: z.object({ search: requiredText(msg('Search'), limits.email) }),
    answer: z.array(candidate),
  },
  'GET /myBylines': {
    summary: 'The articles of others that name the caller, last submitted first',
    access: 'account.use',
    query: paging,
    answer: ownByline,
    paged: true,
  },
  'DELETE /myBylines/:id': {
    summary: "Take the caller's name off somebody else's article, at once and in every version",
    access: 'account.use',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
