import { passwordLength } from '#contract/limits.ts';
import type { Role } from '#contract/permissions.ts';
import { initialsAvatarAddress } from '#contract/picture-address.ts';
import { createAccount } from '#server/features/people/accounts/create-account.ts';
import { hashNewPassword } from '#server/features/people/accounts/set-password.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { demoAccounts, demoPassword } from '../accounts.ts';
import { feedback, reviews } from '../reader-voices.ts';
import { stories } from '../stories.ts';

export interface People {
  admin: string;
  /** The id of a desk or a reader, by the calling that stands for their name. */
  named: (name: string) => string;
  /** Readers who only read, with the age of their accounts. */
  crowd: { id: string; daysAgo: number }[];
}

const districts =
  'Ropewalk Quayside Skerrow Moorland Chapel Gasworks Lantern Tarrow Bridge Kiln Ferry Uptown';
const callings = 'angler baker cyclist gardener nurse rower student teacher walker volunteer';
const crowdNames = callings
  .split(' ')
  .flatMap((_, turn, all) =>
    districts.split(' ').map((district, place) => `${district} ${all[(turn + place) % all.length] ?? ''}`),
  );

/** Only the demo accounts have a password. */
export async function fillPeople(db: Database, now: Date): Promise<People> {
  const demoHash = await hashNewPassword(demoPassword, passwordLength.defaultMax);
  const ids = new Map<string, string>();
  const crowd: People['crowd'] = [];

  await inTransaction(db, async (tx) => {
    async function add(name: string, daysAgo: number, demo?: { email: string; role: Role }): Promise<string> {
      const person = {
        name,
        email: demo?.email ?? `${name.toLowerCase().replace(/[^a-z0-9]+/g, '.')}@example.com`,
        isVerified: true,
        image: initialsAvatarAddress(name),
        passwordHash: demo ? demoHash : null,
        role: demo?.role ?? 'reader',
      };
      const id = await createAccount(tx, person, {
        actorId: null,
        at: new Date(now.getTime() - daysAgo * day),
      });
      ids.set(name, id);
      return id;
    }

    for (const account of Object.values(demoAccounts)) await add(account.name, 0.5, account);
    const bylines = [
      ...stories.map(({ byline }) => byline),
      ...[...feedback, ...reviews].map(({ reader }) => reader),
    ];
    for (const [index, name] of [...new Set(bylines)].filter((each) => !ids.has(each)).entries()) {
      await add(name, 35 + index * 3);
    }
    for (const [index, name] of crowdNames.filter((each) => !ids.has(each)).entries()) {
      const daysAgo = crowdNames.length - index;
      crowd.push({ id: await add(name, daysAgo), daysAgo });
    }
  });

  const named = (name: string): string => {
    const id = ids.get(name);
    if (!id) throw new Error(`The sample newspaper has no ${name}.`);
    return id;
  };
  return { admin: named(demoAccounts.admin.name), named, crowd };
}
