import { readFact, storeFact } from './installation.ts';
import { OperatorError } from './operator-error.ts';
import type { Platform } from './platform.ts';
import { sign } from './signing.ts';

const name = 'secret-fingerprint';

/**
 * Servers with different secrets refuse each other's sessions and links, which looks like random sign-outs.
 * A secret that the operator has set is taken as meant; one that a second machine made up is not.
 */
export async function agreeOnSecret({ db, secret, settings, log }: Platform): Promise<void> {
  // Servers on one SQLite file share its folder, and so its secret.
  if (!settings.databaseUrl) return;
  const value = sign(secret, name);
  await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if ((await readFact(db, name)) === value) return;

  if (!settings.secret) {
    throw new OperatorError(
      `This database is served with another secret than the one in ${settings.dataFolder}. Set BROADSHEET_SECRET on every server: to the text of the first server's file "secret", or, if that is lost, to a new one, which signs everyone out.`,
    );
  }
  await storeFact(db, name, value);
  log.warn(
    'BROADSHEET_SECRET is not the secret that this database was last served with. Give every server the same one',
  );
}
