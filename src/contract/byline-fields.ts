import { z } from 'zod';
import { holdsAddress } from './bylines.ts';
import { optionalText, requiredText } from './fields.ts';
import { limits } from './limits.ts';
import { msg, t } from './messages.ts';

const addressAsName = { error: () => t('A byline must be a name, not an e-mail address') };
const notAList = { error: () => t('bylines must be a list, each entry with a userId or a name') };

export const guestName = requiredText(msg('Name'), limits.name)
  .overwrite((name) => name.replace(/\s+/g, ' '))
  .refine((name) => !holdsAddress(name), addressAsName);

/** What the page of an account or a guest says of them. */
export const biographyFields = {
  jobTitle: optionalText(msg('Job title'), limits.name),
  biography: optionalText(msg('Biography'), limits.biography),
};

export const byline = z.object({
  userId: z.string().optional().describe('Of an account.'),
  guestId: z.string().optional().describe('Of somebody without one.'),
  name: z.string(),
  path: z.string().describe('Their page, which exists while a live story names them.'),
  photo: z.string().nullable(),
});
export type Byline = z.output<typeof byline>;

/** As a draft keeps them. */
export const namedList = z
  .array(
    z.object(
      {
        userId: requiredText('userId', limits.name).optional(),
        guestId: requiredText('guestId', limits.name).optional(),
        name: optionalText(msg('Name'), limits.name).optional().describe('Without an id, a guest’s.'),
      },
      notAList,
    ),
    notAList,
  )
  .max(limits.bylines, {
    error: () => t('A story can have at most {most} bylines', { most: limits.bylines }),
  });

export const bylinesRule = namedList
  .refine((list) => list.every(({ userId, guestId, name }) => userId ?? guestId ?? name), notAList)
  .refine(
    (list) => list.every(({ userId, guestId, name = '' }) => userId ?? guestId ?? !holdsAddress(name)),
    addressAsName,
  );
