import { z } from 'zod';
import type { Calls } from '../call.ts';
import {
  asSeen,
  deleted,
  focalPoint,
  idParams,
  instant,
  modified,
  optionalText,
  paging,
  requiredText,
  versioned,
} from '../fields.ts';
import { fileKinds } from '../files.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { articleStatus, plainRule } from './articles.ts';

const mediaKind = z.enum(['picture', ...fileKinds]);
export type MediaKind = z.output<typeof mediaKind>;

const mediaItem = z.object({
  _id: z.string(),
  kind: mediaKind,
  url: z.string(),
  name: z.string().describe('Of the uploaded file; may be empty.'),
  alt: z.string().describe('Like caption and credit, what a story says of it, until it is edited here.'),
  caption: z.string(),
  credit: z.string(),
  focus: focalPoint.nullable(),
  isKept: z.boolean().describe('It was put into the library, and is never cleaned up.'),
  createdAt: instant,
});
export type MediaItem = z.output<typeof mediaItem>;

const mediaUse = z.object({
  _id: z.string().describe('Of the article or draft.'),
  title: z.string(),
  status: z.enum([...articleStatus.options, 'draft']),
  places: z.array(z.enum(['cover', 'body'])),
  version: z.enum(['shown', 'edit', 'earlier']).describe('Which version of an article holds it.'),
  path: z.string().nullable().describe('Of a live article.'),
});
export type MediaUse = z.output<typeof mediaUse>;

const mediaDetails = mediaItem.extend({
  ...versioned.shape,
  mayEdit: z.boolean(),
  uses: z.array(mediaUse).describe('The newest stories that hold it, of those that the caller may open.'),
  hasMoreUses: z.boolean(),
  isInUse: z.boolean().describe('By anything at all, so that it cannot be deleted.'),
  isAtImgbb: z.boolean(),
});
export type MediaDetails = z.output<typeof mediaDetails>;

const mediaQuery = paging.extend({
  kind: mediaKind.default('picture'),
  search: optionalText(msg('Search'), limits.search).optional(),
});
export type MediaQuery = z.output<typeof mediaQuery>;

export const pictureForm = z.object({
  alt: plainRule('imageAlt'),
  caption: plainRule('imageCaption'),
  credit: plainRule('imageCredit'),
  focus: focalPoint.nullable(),
});

const pictureEdit = pictureForm.partial().extend(asSeen.shape);
export type PictureEdit = z.output<typeof pictureEdit>;

export const mediaCalls = {
  'GET /media': {
    summary: 'The media library, newest first. The total counts at most 1,000 from this page on',
    access: 'media.use',
    query: mediaQuery,
    answer: mediaItem,
    paged: true,
  },
  'PUT /media': {
    summary: "Put one's own upload into the library, where it stays though nothing uses it",
    access: 'media.use',
    body: z.object({ url: requiredText('url', limits.address) }),
    answer: mediaItem,
  },
  'GET /media/:id': {
    summary: "A picture or file of the library, or one's own upload, and where it is used",
    access: 'media.use',
    params: idParams,
    answer: mediaDetails,
  },
  'GET /media/:id/focus': {
    summary: 'The focal point of any uploaded picture',
    access: 'media.use',
    params: idParams,
    answer: mediaItem.pick({ focus: true }),
  },
  'PATCH /media/:id': {
    summary: "Change a picture's description, caption, credit or focal point. What is left out stays",
    access: 'media.edit',
    params: idParams,
    body: pictureEdit,
    answer: modified,
  },
  'DELETE /media/:id': {
    summary: 'Delete a picture or file that nothing uses',
    access: 'media.edit',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
