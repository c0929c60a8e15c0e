import type { Insertable } from 'kysely';
import { holdsAddress, withoutAddresses } from '#contract/bylines.ts';
import { emailField, storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import type { Role } from '#contract/permissions.ts';
import { initialsAvatarAddress } from '#contract/picture-address.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';
import { newId } from '#server/platform/ids.ts';
import { accessPlanner } from './import-access.ts';
import { planConsent } from './import-consent.ts';
import type { Author, Reader } from './items.ts';
import { addEntries, digestOf, plainEntry, readEntries } from './journal.ts';
import type { Run } from './run.ts';
import { separateAccountWarning, standInAddress } from './stand-in-accounts.ts';

export interface PeopleImporter {
  /** The account under which an author's articles go, which is opened if need be. */
  authorId: (author: Author, place: string) => Promise<string | null>;
  /** False for an account that goes by its address, or by a part of that. */
  hasOwnName: (id: string) => Promise<boolean>;
  importReaders: (readers: Reader[]) => Promise<void>;
}

type Write = (tx: Database) => Promise<unknown>;
type Person = Pick<Reader, 'email' | 'name' | 'joinedAt' | 'wantsDigest'>;

const emailAddress = emailField();

/** New accounts have no password or role. Those that exist gain only the access that they had paid for. */
export function peopleImporter(run: Run): PeopleImporter {
  const { db, tally, act } = run;
  const opened = new Map<string, string>();
  const authors = new Map<string, string | null>();
  /** By address: the account, unless it was deleted here. */
  const seenReaders = new Map<string, string | undefined>();
  const planAccess = accessPlanner(run);

  function open(person: Person): { id: string; write: Write } {
    const row = userRow(person, act.at);
    opened.set(person.email, row.id);
    tally.count('created', 'users');
    const write: Write = async (tx) => {
      await tx.insertInto('users').values(row).execute();
      await addEntries(tx, [plainEntry(accountKey(person.email), row.id)]);
    };
    return { id: row.id, write };
  }

  async function accountFor(name: string, email: string, place: string): Promise<string | null> {
    const openedNow = opened.get(email);
    if (openedNow) return openedNow;
    const { user, entry } = await lookUp(db, email);
    if (user && (user.role !== 'reader' || user.emailVerified || user.id === entry?.targetId)) return user.id;
    if (user) {
      tally.warn(place, separateAccountWarning({ name, email }));
      return accountFor(name, standInAddress('author', [email, user.id]), place);
    }
    if (entry) return null;
    const { id, write } = open({ name, email, wantsDigest: !email.endsWith('.invalid') });
    await run.write(write);
    return id;
  }

  async function planReader(reader: Reader): Promise<Write[]> {
    const email = emailAddress.safeParse(reader.email).data;
    if (!email || seenReaders.has(email)) {
      tally.count('skipped', 'users');
      tally.warn(
        reader.place,
        email
          ? t('Skipped: “{email}” is listed twice.', { email })
          : t('Skipped: “{email}” is not an e-mail address.', {
              email: cutToLength(reader.email, limits.email),
            }),
      );
      const id = email && seenReaders.get(email);
      return id ? planAccess(reader, { id, email }) : [];
    }
    seenReaders.set(email, undefined);
    const { user, entry } = await lookUp(db, email);
    if (entry && !user) {
      tally.count('skipped', 'users');
      tally.warn(reader.place, t('Skipped: the account was deleted here after an earlier import.'));
      return [];
    }
    const consent = await planConsent(run, email, reader);
    const openedNow = opened.get(email);
    const known = user?.id ?? openedNow;
    const account = known ? { id: known, write: [] } : open({ ...reader, email });
    if (known) tally.countUnchanged('users');
    else tally.warn(reader.place, ...(reader.warnings ?? []));
    seenReaders.set(email, account.id);
    // This import opened it for an author, before it came to their refusal.
    const refusal = openedNow && reader.wantsDigest === false ? [withoutMail(openedNow)] : [];
    return [account.write, consent, refusal, await planAccess(reader, { id: account.id, email })].flat();
  }

  return {
    async authorId(author, place) {
      const name = withoutAddresses(storableText(author.name));
      const given = emailAddress.safeParse(author.email).data;
      if (!given && !name) return null;
      const email = given ?? standInAddress('author', [fold(name)]);
      if (!authors.has(email)) authors.set(email, await accountFor(name, email, place));
      return authors.get(email) ?? null;
    },

    async hasOwnName(id) {
      const user = await db
        .selectFrom('users')
        .select(['name', 'email'])
        .where('id', '=', id)
        .executeTakeFirst();
      return user !== undefined && !holdsAddress(user.name) && !user.email.startsWith(`${user.name}@`);
    },

    async importReaders(readers) {
      const writes: Write[] = [];
      for (const reader of readers) writes.push(...(await planReader(reader)));
      if (writes.length === 0) return;
      await run.write(async (tx) => {
        for (const write of writes) await write(tx);
      });
    },
  };
}

function withoutMail(id: string): Write {
  return (tx) => tx.updateTable('users').set({ wantsMail: 0 }).where('id', '=', id).execute();
}

async function lookUp(
  db: Database,
  email: string,
): Promise<{ user?: { id: string; role: Role; emailVerified: number }; entry?: Tables['imported'] }> {
  const key = accountKey(email);
  const user = await db
    .selectFrom('users')
    .select(['id', 'role', 'emailVerified'])
    .where('email', '=', email)
    .executeTakeFirst();
  return { user, entry: (await readEntries(db, [key])).get(key) };
}

function userRow(person: Person, now: Date): Insertable<Tables['users']> {
  const { email, joinedAt } = person;
  const given = withoutAddresses(storableText(person.name ?? ''));
  const name = cutToLength(given || email.replace(/@.*/, ''), limits.name);
  return {
    id: newId(),
    name,
    foldedName: fold(name),
    email,
    emailVerified: 0,
    image: initialsAvatarAddress(name),
    wantsMail: person.wantsDigest === false ? 0 : 1,
    createdAt: (joinedAt && joinedAt < now ? joinedAt : now).toISOString(),
    updatedAt: now.toISOString(),
  };
}

function accountKey(email: string): string {
  return digestOf('account', email);
}
