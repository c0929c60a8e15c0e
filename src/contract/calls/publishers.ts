import { z } from 'zod';
import type { Calls } from '../call.ts';
import {
  asSeen,
  deleted,
  idParams,
  inserted,
  modified,
  optionalText,
  paging,
  pictureField,
  requiredText,
  versioned,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

const publisher = z.object({
  _id: z.string(),
  path: z.string().describe('Its readable address on this site.'),
  publisherName: z.string(),
  name: z.string().describe('The same as publisherName.'),
  publisherImage: z.string().nullable(),
  description: z.string().describe('May be empty.'),
  ...versioned.shape,
});
export type Publisher = z.output<typeof publisher>;

export const publisherForm = z.object({
  publisherName: requiredText(msg('Publisher Name'), limits.name),
  publisherImage: pictureField(msg('Publisher Logo/Image')),
  description: optionalText(msg('Description'), limits.caption).optional(),
});
export type PublisherForm = z.output<typeof publisherForm>;

export const publisherCalls = {
  'GET /publishers': {
    summary: 'Publishers by name',
    access: 'anyone',
    query: paging,
    answer: publisher,
    paged: true,
  },
  'GET /publisherNames': {
    summary: "Every publisher's name, for a dropdown",
    access: 'anyone',
    answer: z.array(z.string()),
  },
  'GET /publishers/:id': {
    summary: 'One publisher, by id or slug',
    access: 'anyone',
    params: idParams,
    answer: publisher,
  },
  'POST /publishers': {
    summary: 'Add a publisher',
    access: 'publishers.edit',
    creates: true,
    body: publisherForm,
    answer: inserted,
  },
  'PATCH /publishers/:id': {
    summary: 'Edit a publisher; what is left out stays',
    access: 'publishers.edit',
    params: idParams,
    body: publisherForm.partial().extend(asSeen.shape),
    answer: modified,
  },
  'DELETE /publishers/:id': {
    summary: 'Delete a publisher that no article names',
    access: 'publishers.edit',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
