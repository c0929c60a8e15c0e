import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, idParams, inserted, modified, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';

export const tagForm = z.object({ label: requiredText(msg('Label'), limits.tagLabel) });

export const tagCalls = {
  'POST /tags': {
    summary: "Add a tag, or bring back the removed one of this label. `insertedId` is the tag's value",
    access: 'tags.edit',
    creates: true,
    body: tagForm,
    answer: inserted,
  },
  'PATCH /tags/:id': {
    summary: "Change a tag's label. Its value, and so every link to it, stays",
    access: 'tags.edit',
    params: idParams,
    body: tagForm,
    answer: modified,
  },
  'PUT /tags/:id/place': {
    summary: 'Move a tag in the list, whose first ones are the sections of the front page',
    access: 'tags.edit',
    params: idParams,
    body: z.object({
      place: z
        .int({ error: () => t('Place must be a whole number') })
        .min(1)
        .max(limits.tags)
        .describe('1 is the first.'),
    }),
    answer: modified,
  },
  'DELETE /tags/:id': {
    summary: 'Stop offering a tag. Articles that carry it keep it',
    access: 'tags.edit',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
