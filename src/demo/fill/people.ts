import { passwordLength } from '#contract/limits.ts';
import { initialsAvatarAddress } from '#contract/picture-address.ts';
import { createAccount } from '#server/features/accounts/create-account.ts';
import { hashNewPassword } from '#server/features/accounts/set-password.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { demoAccounts, demoPassword } from '../accounts.ts';
import { feedback, reviews } from '../reader-voices.ts';
import { stories } from '../stories.ts';

export interface People {
  admin: string;
  /** The id of a desk or a reader, by the role that stands for their name. */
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

/** Only the four demo accounts have a password. */
export async function fillPeople(db: Database, now: Date): Promise<People> {
  const demoHash = await hashNewPassword(demoPassword, passwordLength.defaultMax);
  const ids = new Map<string, string>();
  const crowd: People['crowd'] = [];

  await inTransaction(db, async (tx) => {
    async function add(name: string, daysAgo: number, demoEmail?: string): Promise<string> {
      const person = {
        name,
        email: demoEmail ?? `${name.toLowerCase().replace(/[^a-z0-9]+/g, '.')}@example.com`,
        isVerified: true,
        image: initialsAvatarAddress(name),
        passwordHash: demoEmail ? demoHash : null,
        isAdmin: demoEmail === demoAccounts.admin.email,
      };
      const id = await createAccount(tx, person, {
        actorId: null,
        at: new Date(now.getTime() - daysAgo * day),
      });
      ids.set(name, id);
      return id;
    }

    for (const { name, email } of Object.values(demoAccounts)) await add(name, 0.5, email);
    const roles = [
      ...stories.map(({ byline }) => byline),
      ...[...feedback, ...reviews].map(({ reader }) => reader),
    ];
    for (const [index, name] of [...new Set(roles)].filter((role) => !ids.has(role)).entries()) {
      await add(name, 35 + index * 3);
    }
    for (const [index, name] of crowdNames.filter((role) => !ids.has(role)).entries()) {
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
