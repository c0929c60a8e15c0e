import { z } from 'zod';
import { biographyFields, guestName } from '../byline-fields.ts';
import type { Calls } from '../call.ts';
import { asSeen, idParams, modified, optionalText, paging, pictureField, versioned } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

const guestProfile = z.object({
  _id: z.string(),
  path: z.string(),
  name: z.string(),
  photoURL: z.string().nullable(),
  jobTitle: z.string(),
  biography: z.string(),
});
export type GuestProfile = z.output<typeof guestProfile>;

const guest = guestProfile.extend({ ...versioned.shape, liveArticles: z.number() });
export type Guest = z.output<typeof guest>;

export const guestForm = z.object({
  name: guestName,
  photoURL: pictureField(msg('Photo')).nullable(),
  ...biographyFields,
});

const guestEdit = guestForm.partial().extend(asSeen.shape);
export type GuestEdit = z.output<typeof guestEdit>;

export const guestCalls = {
  'GET /guestProfiles/:id': {
    summary: 'The public profile of a guest whom a live story names, by id or slug',
    access: 'anyone',
    params: idParams,
    answer: guestProfile,
  },
  'GET /guests': {
    summary: 'Those who have a byline and no account, by name',
    access: 'guests.edit',
    query: paging.extend({ search: optionalText(msg('Search'), limits.search).optional() }),
    answer: guest,
    paged: true,
  },
  'GET /guests/:id': { summary: 'One guest', access: 'guests.edit', params: idParams, answer: guest },
  'PATCH /guests/:id': {
    summary: "Change a guest's name, photo, job title or biography. What is left out stays",
    access: 'guests.edit',
    params: idParams,
    body: guestEdit,
    answer: modified,
  },
} as const satisfies Calls;
