import type { Selectable } from 'kysely';
import type { Audience } from '#contract/choices.ts';
import type { MailList } from '#server/features/audience/lists/read-lists.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import type { Tables } from '#server/platform/database/tables.ts';

export type EditionRow = Selectable<Tables['editions']>;

/** A reader as they are at the moment that their letter is sent. */
export interface Recipient {
  email: string;
  /** Empty in a preview or a test. */
  token: string;
  audience: Audience;
}

/** Called for each letter, in the list's language. The sender adds the list's addresses and headers. */
export type Compose = (recipient: Recipient) => Letter;

/** Reads what an edition shows, anew every few seconds. None when nothing is left to say, which drops its letters. */
export type Composer = (edition: EditionRow, list: MailList) => Promise<Compose | undefined>;

export interface Composers {
  /** For an edition that has a `day`. */
  digest: Composer;
  written: Composer;
  welcome: (list: MailList) => Compose | undefined;
}
