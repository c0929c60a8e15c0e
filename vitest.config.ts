import { defineConfig } from 'vitest/config';

const api = ['tests/api/**/*.test.ts'];
const globalSetup = 'tests/support/postgres-server.ts';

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
        test: { name: 'sqlite', sequence: { groupOrder: 1 }, include: api, env: { TEST_DATABASE: 'sqlite' } },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          sequence: { groupOrder: 2 },
          include: api,
          env: { TEST_DATABASE: 'postgres' },
          globalSetup,
        },
      },
      {
        extends: true,
        test: {
          name: 'once',
          sequence: { groupOrder: 3 },
          include: ['tests/{cli,faults,unit}/**/*.test.ts'],
          env: { TEST_DATABASE: 'sqlite' },
          globalSetup,
        },
      },
    ],
  },
});
