import type { Linked } from '#contract/blocks/linked.ts';
import type { EditionRow } from '#server/features/audience/delivery/composers.ts';
import { isForPayers } from '#server/features/audience/delivery/start-sending.ts';
import type { MailList } from '#server/features/audience/lists/read-lists.ts';
import { beforeCut } from '#server/features/base/markup/cut.ts';
import { sanitise } from '#server/features/base/markup/html.ts';
import { withLinked } from '#server/features/newsroom/articles/look-up-linked.ts';
import type { Database } from '#server/platform/database/tables.ts';

type Terms = Pick<EditionRow, 'part' | 'wasForPayers'>;

export interface EditionText {
  body: string;
  linked?: Linked;
  locked: boolean;
}

/** Opening a list to everybody does not open what was sent to its payers. */
export function isPremiumEdition({ part, wasForPayers }: Terms, list: Pick<MailList, 'access'>): boolean {
  return wasForPayers === 1 || isForPayers(list, part);
}

/** The only way by which an edition's text reaches a reader, in a letter, a preview or the archive. */
export async function editionTextFor(
  db: Database,
  edition: Terms & Pick<EditionRow, 'body'>,
  list: Pick<MailList, 'access'>,
  mayReadPremium: boolean,
): Promise<EditionText> {
  // A draft keeps the places of pictures that never came.
  const whole = sanitise(edition.body);
  const start = mayReadPremium
    ? undefined
    : (beforeCut(whole) ?? (isPremiumEdition(edition, list) ? '' : undefined));
  const { articleBody, linked } = await withLinked<{ articleBody: string; linked?: Linked }>(db, {
    articleBody: start ?? whole,
  });
  return { body: articleBody, linked, locked: start !== undefined };
}
