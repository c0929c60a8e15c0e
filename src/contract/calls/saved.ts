import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, paging } from '../fields.ts';
import { articleCard } from './articles.ts';

const savedState = z.object({ isSaved: z.boolean() });

export const savedCalls = {
  'GET /savedArticles': {
    summary: 'The live articles that the caller has saved, last saved first',
    access: 'account.use',
    query: paging,
    answer: articleCard,
    paged: true,
  },
  'GET /savedArticles/:id': {
    summary: 'Whether the caller has saved a live article',
    access: 'account.use',
    params: idParams,
    answer: savedState,
  },
  'PUT /savedArticles/:id': {
    summary: 'Save a live article',
    access: 'account.use',
    params: idParams,
    answer: savedState,
  },
  'DELETE /savedArticles/:id': {
    summary: "Take an article off the caller's saved list",
    access: 'account.use',
    params: idParams,
    answer: savedState,
  },
} as const satisfies Calls;
