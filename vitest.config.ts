import { defineConfig } from 'vitest/config';

const globalSetup = 'tests/support/postgres-server.ts';

// These are about HTTP, pictures or an outside service, and other files run their queries on PostgreSQL.
const withLittleSql = [
  'bad-input',
  'dead-ends',
  'disclosure',
  'fair-shares',
  'firebase',
  'hostile-mail',
  'import-encodings',
  'overload',
  'password-floods',
  'picture-stores',
  'pictures',
  'remembered-path',
  'slow-mail',
  'slow-uploads',
  'store-refusals',
  'story-cards',
  'true-promises',
].map((name) => `tests/api/${name}.test.ts`);

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    maxWorkers: 2,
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
          include: ['tests/api/**/*.test.ts'],
          exclude: process.env.WHOLE_MATRIX ? [] : withLittleSql,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup,
        },
      },
    ],
  },
});
