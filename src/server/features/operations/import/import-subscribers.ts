import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportOutcome, ImportTerms } from '#contract/calls/subscribers.ts';
import { emailField } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { addMembers, membersAmong } from '#server/features/audience/lists/join.ts';
import { leaversAmong } from '#server/features/audience/lists/leavers.ts';
import type { MailList } from '#server/features/audience/lists/read-lists.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { addressesIn } from './csv/readers-csv.ts';
import { consentKey } from './import-consent.ts';
import type { Reader } from './items.ts';
import { readEntries } from './journal.ts';

const emailAddress = emailField();
const pieceBytes = 64 * 1024;
const rowsAtOnce = 500;
const mostNotes = 200;

/** Opens no account and sends no mail. A file that cannot be read is refused before its first row. */
export async function importSubscribers(
  db: Database,
  list: MailList,
  { name, bytes, consent, dateOrder }: ImportTerms & { name: string; bytes: Buffer },
  act: Act,
): Promise<ImportOutcome> {
  const outcome: ImportOutcome = { added: 0, unchanged: 0, skipped: 0, notes: [], moreNotes: 0 };
  const seen = new Set<string>();
  const waiting: Reader[] = [];

  function note(place: string, ...texts: string[]): void {
    for (const text of texts) {
      if (outcome.notes.length < mostNotes)
        outcome.notes.push({ place, text: cutToLength(text, limits.caption) });
      else outcome.moreNotes++;
    }
  }

  function skip(place: string, ...texts: string[]): void {
    outcome.skipped++;
    note(place, ...texts);
  }

  function take(reader: Reader): void {
    const { place } = reader;
    const email = emailAddress.safeParse(reader.email).data;
    if (!email)
      return skip(place, t('Skipped: “{email}” is not an e-mail address.', { email: reader.email }));
    if (reader.wantsDigest === false)
      return skip(place, t('Skipped: the file does not say yes to mail for “{email}”.', { email }));
    if (seen.has(email)) return skip(place, t('Skipped: “{email}” is listed twice.', { email }));
    seen.add(email);
    waiting.push({ ...reader, email });
  }

  async function store(tx: Database, readers: Reader[]): Promise<void> {
    const members = await membersAmong(
      tx,
      readers.map(({ email }) => email),
      list,
    );
    const strangers = readers.filter(({ email }) => !members.has(email));
    outcome.unchanged += members.size;
    const unwilling = await unwillingAmong(tx, strangers, list.id);
    const joining = [];
    for (const { place, email, joinedAt, warnings = [] } of strangers) {
      if (unwilling.has(email)) {
        skip(place, t('Skipped: “{email}” has unsubscribed, and only they can sign up again.', { email }));
        continue;
      }
      note(place, ...warnings);
      const confirmedAt = (joinedAt && joinedAt < act.at ? joinedAt : act.at).toISOString();
      joining.push({ email, confirmedAt, source: 'import', detail: consent } as const);
    }
    outcome.added += await addMembers(tx, list.id, joining);
  }

  const file = {
    path: name,
    size: bytes.length,
    open: () => Promise.resolve(Readable.from(inPieces(bytes))),
  };
  const { timeZone } = await readSettings(db);
  for await (const item of addressesIn(file, { timeZone, dateOrder })) {
    if (item.kind === 'skipped') skip(item.place, ...(item.warnings ?? []));
    else take(item);
    if (waiting.length === rowsAtOnce) await inTransaction(db, (tx) => store(tx, waiting.splice(0)));
  }
  await inTransaction(db, async (tx) => {
    await store(tx, waiting);
    if (outcome.added > 0)
      await record(tx, act, 'list.imported', list.id, { name: list.name, count: outcome.added });
  });
  return outcome;
}

/** With a turn for other requests after each. */
async function* inPieces(bytes: Buffer): AsyncIterable<Buffer> {
  for (let start = 0; start < bytes.length; start += pieceBytes) {
    yield bytes.subarray(start, start + pieceBytes);
    await nextTurn();
  }
}

/** The journal also knows who said no on the old site, and who was imported and left before leavers were remembered. */
async function unwillingAmong(db: Database, readers: Reader[], listId: string): Promise<Set<string>> {
  if (readers.length === 0) return new Set();
  const emails = readers.map(({ email }) => email);
  const unwilling = await leaversAmong(db, emails, listId);
  const said = await readEntries(db, emails.map(consentKey));
  const here = await db.selectFrom('subscribers').select('email').where('email', 'in', emails).execute();
  const subscribers = new Set(here.map(({ email }) => email));
  for (const { email, wantsDigest } of readers) {
    const answer = said.get(consentKey(email))?.fingerprint;
    if (!subscribers.has(email) && (answer === 'true' || (answer === 'false' && !wantsDigest)))
      unwilling.add(email);
  }
  return unwilling;
}
