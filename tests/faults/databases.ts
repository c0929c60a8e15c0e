import { createPostgresDatabase } from '../support/database.ts';

/** For `each`: a database's name, and a function that gives the settings of an empty one. */
export const databases = [
  ['SQLite', () => ({})],
  ['PostgreSQL', async () => ({ DATABASE_URL: await createPostgresDatabase() })],
];
