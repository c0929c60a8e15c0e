import { defineConfig } from 'vitest/config';

const globalSetup = 'tests/support/postgres-server.ts';

// What depends on SQL or on races. The other files run the same queries, or are about HTTP or a service.
const onPostgres = [
  'account-traces',
  'addresses',
  'checkout',
  'counts',
  'digest',
  'drafts',
  'edits-at-the-desk',
  'feeds',
  'generated-requests',
  'gifts',
  'import',
  'jobs',
  'lists',
  'notifications',
  'own-data',
  'passes',
  'payment-orders',
  'payments',
  'publishers',
  'ratings',
  'readership',
  'released-sites',
  'repeats',
  'review',
  'roles',
  'schedule',
  'search',
  'site',
  'submissions',
  'title-filter',
  'two-servers',
  'workflow',
];

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    // Tests often wait for a mail server or a job, so two cores have room for a third.
    maxWorkers: 3,
    // Each test has a site of its own, so files can share the loaded modules.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    server: { deps: { external: [/\/dist\/web\//] } },
    // One project after another, since a worker that changes project loads every module again.
    projects: [
      {
        extends: true,
        test: { name: 'unit', sequence: { groupOrder: 1 }, include: ['tests/unit/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'sqlite',
          sequence: { groupOrder: 2 },
          include: ['tests/{api,cli,faults}/**/*.test.ts'],
          env: { TEST_DATABASE: 'sqlite' },
          globalSetup,
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          sequence: { groupOrder: 3 },
          include: (process.env.WHOLE_MATRIX ? ['*'] : onPostgres).map((name) => `tests/api/${name}.test.ts`),
          // It asks SQLite about the schema.
          exclude: ['tests/api/register.test.ts'],
          env: { TEST_DATABASE: 'postgres' },
          globalSetup,
        },
      },
    ],
  },
});
