import { disconnectWarning, feeWarning } from '#contract/adoption.ts';
import { canonicalAddress } from '#contract/email-address.ts';
import { msg, t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { leftOut } from '../bad-item.ts';
import type { Format, Item, Reader, ReadingOptions, Skipped } from '../items.ts';
import type { SourceFile } from '../source.ts';
import { mailboxIn, unguarded, yesOrNo } from './cell-values.ts';
import { bareName, filesWith, findHeader, type Header, type Layout } from './find-header.ts';
import { accessColumns, accessIn } from './paid-access.ts';
import { readTable, type Row } from './read-table.ts';

const columns = {
  email: ['email', 'emailaddress', 'mail', 'emailadresse'],
  name: ['name', 'fullname', 'displayname'],
  firstName: ['firstname', 'givenname'],
  lastName: ['lastname', 'surname', 'familyname'],
  joined: ['joined', 'joinedat', 'createdat', 'created', 'subscribedat', 'signupdate', 'date'],
  subscribed: ['subscribedtoemails', 'subscribed', 'digest', 'newsletter', 'optin'],
  unsubscribed: ['emaildisabled', 'unsubscribed', 'optout', 'optedout'],
  status: ['status'],
  deleted: ['deletedat'],
  ...accessColumns,
  /** Marks a table of something else that has addresses in it, such as who opened a post. */
  otherSubject: ['postid', 'body', 'html', 'content', 'text', 'article', 'comment'],
};
type Field = keyof typeof columns;

const layout: Layout<Field> = {
  columns,
  isHeader: (has) => has('email') && !has('otherSubject'),
  dateField: 'joined',
  counted: 'users',
};

const overruled = msg('Another row does not agree to mail for this address, so it gets no digest.');

// verbatim: a product's name
function makerOf({ positions }: Header<Field>): 'Ghost' | 'Substack' | undefined {
  if (positions.has('ghostGuest') || positions.has('ghostCustomer')) return 'Ghost';
  return positions.has('substackPaying') || positions.has('substackCustomer') ? 'Substack' : undefined;
}

function readerList(name: string, maker?: ReturnType<typeof makerOf>): Format {
  return {
    name,
    recognise: (files) => filesWith(layout, files, (header) => makerOf(header) === maker),
    async *read(files, options, all) {
      const consents = await consentsIn(await filesWith(layout, all), options);
      // Ghost and Substack write UTC, also when a spreadsheet has since dropped the Z.
      const own = maker ? { ...options, timeZone: 'UTC' } : options;
      for (const file of files) yield* readersIn(file, own, consents, maker === 'Substack');
    },
  };
}

// verbatim: a format's name
export const ghostMembers = readerList('Ghost members', 'Ghost');
// verbatim: a format's name
export const substackSubscribers = readerList('Substack subscribers', 'Substack');
// verbatim: a format's name
export const readersCsv = readerList('CSV of readers');

/** By address. Every list is read before anybody joins the digest, since one no outweighs any yes. */
async function consentsIn(lists: SourceFile[], options: ReadingOptions): Promise<Map<string, boolean>> {
  const consents = new Map<string, boolean>();
  for (const list of lists) {
    for await (const row of readTable(list, layout, options)) {
      if (row.kind === 'skipped') continue;
      const address = canonicalAddress(mailboxIn(row.cells.email).email);
      const answer = consentIn(row.cells, []);
      if (answer !== undefined && consents.get(address) !== false) consents.set(address, answer);
    }
  }
  return consents;
}

async function* readersIn(
  file: SourceFile,
  options: ReadingOptions,
  consents: Map<string, boolean>,
  isFromSubstack: boolean,
): AsyncIterable<Item> {
  const endField = isFromSubstack ? 'substackExpiry' : 'paidUntil';
  let paying = 0;
  for await (const row of readerRows(file, { ...layout, endField }, options)) {
    if (row.kind === 'skipped') yield row;
    else {
      const doubts: string[] = [];
      const access = accessIn(row, isFromSubstack, doubts);
      if (access.payer) paying++;
      // A reader's own warnings are given only with a new account, and these matter to an old one too.
      if (doubts.length > 0) yield { kind: 'remark', place: row.place, warnings: doubts };
      const reader = readerOf(row);
      const wantsDigest = consents.get(canonicalAddress(reader.email));
      if (reader.wantsDigest && !wantsDigest)
        yield { kind: 'remark', place: row.place, warnings: [t(overruled)] };
      yield { ...reader, ...access, wantsDigest };
    }
  }
  if (paying === 0) return;
  const warning = t(
    '{paying, number} of these readers paid. Their subscriptions move in a separate step: adopt them under Import and Export, or with “broadsheet adopt”.',
    { paying },
  );
  const ofSubstack = isFromSubstack ? [t(disconnectWarning), t(feeWarning)] : [];
  yield { kind: 'remark', place: file.path, warnings: [warning, ...ofSubstack] };
}

/** The same tables, for a list's import, which opens no accounts and so heeds only address, date and consent. */
export async function* addressesIn(
  file: SourceFile,
  options: ReadingOptions,
): AsyncIterable<Reader | Skipped> {
  const header = await findHeader(file, layout);
  if (!header)
    throw new OperatorError(
      t('{path} needs a first row that names its columns, one of them “Email”.', { path: file.path }),
    );
  const own = makerOf(header) ? { ...options, timeZone: 'UTC' } : options;
  const consents = await consentsIn([file], own);
  for await (const row of readerRows(file, layout, own)) {
    if (row.kind === 'skipped') yield row;
    else {
      const reader = readerOf(row);
      yield { ...reader, wantsDigest: consents.get(canonicalAddress(reader.email)) };
    }
  }
}

async function* readerRows(
  file: SourceFile,
  table: Layout<Field>,
  options: ReadingOptions,
): AsyncIterable<Row<Field> | Skipped> {
  for await (const row of readTable(file, table, options)) {
    if (row.kind === 'skipped') yield row;
    else if (!row.cells.email) yield leftOut(row.place, 'users', t('it has no email address'));
    else if (row.cells.deleted) yield leftOut(row.place, 'users', t('this member was deleted'));
    else yield row;
  }
}

function readerOf({ place, cells, date }: Row<Field>): Reader {
  const warnings: string[] = [];
  if (cells.joined && !date)
    warnings.push(t('"{joined}" is not a date, and is left out.', { joined: cells.joined }));
  const mailbox = mailboxIn(cells.email);
  const name = cells.name || [cells.firstName, cells.lastName].filter(Boolean).join(' ') || mailbox.name;
  return {
    kind: 'reader',
    place,
    email: mailbox.email,
    name: unguarded(name) || undefined,
    joinedAt: date,
    wantsDigest: consentIn(cells, warnings),
    warnings,
  };
}

/** Any column that says no, or cannot be understood, outweighs one that says yes. */
function consentIn(
  { subscribed, unsubscribed, status }: Row<Field>['cells'],
  warnings: string[],
): boolean | undefined {
  const answers: boolean[] = [];
  const note = (cell: string, answer: boolean | undefined): void => {
    if (answer === undefined)
      warnings.push(t('"{cell}" is neither yes nor no, so this reader gets no digest.', { cell }));
    answers.push(answer ?? false);
  };
  if (subscribed !== undefined)
    note(subscribed, subscribed ? (yesOrNo(subscribed) ?? subscriptionIn(subscribed)) : false);
  if (unsubscribed) {
    const isOut = yesOrNo(unsubscribed);
    note(unsubscribed, isOut === undefined ? undefined : !isOut);
  }
  const byStatus = subscriptionIn(status ?? '');
  if (byStatus !== undefined) answers.push(byStatus);
  return answers.length > 0 ? answers.every(Boolean) : undefined;
}

function subscriptionIn(cell: string): boolean | undefined {
  const word = bareName(cell);
  if (word === 'subscribed') return true;
  return /^(unsubscribed|cleaned|bounced|complained|cancell?ed|unconfirmed|pending|inactive)$/.test(word)
    ? false
    : undefined;
}
