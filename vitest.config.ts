import { defineConfig } from 'vitest/config';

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
    globalSetup: 'tests/support/postgres-server.ts',
    // One project after another, since a worker that changes project loads every module again.
    projects: [
      {
        extends: true,
        test: {
          name: 'sqlite',
          sequence: { groupOrder: 1 },
          include: ['tests/{api,cli,faults,unit}/**/*.test.ts'],
          env: { TEST_DATABASE: 'sqlite' },
        },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          sequence: { groupOrder: 2 },
          include: ['tests/api/**/*.test.ts'],
          env: { TEST_DATABASE: 'postgres' },
        },
      },
    ],
  },
});
