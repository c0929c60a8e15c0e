import { build } from './steps/build.js';
import { checkTypes, format, lint } from './steps/checks.js';
import { providePackages, provideSqlite } from './steps/install.js';
import { runSteps } from './steps/run-steps.js';
import { runTool } from './steps/run.js';
import { script } from './steps/script.js';
import { keepTemporaryFilesInMemory } from './tools/memory-folder.js';
import { provideChromium, providePostgres } from './tools/provide-programs.js';

if (process.argv.includes('--whole-matrix')) process.env.WHOLE_MATRIX = '1';

await script(async () => {
  await providePackages();
  // SQLite compiles on one core, and nothing before the tests needs it. Its step reports a failure.
  const sqlite = provideSqlite();
  sqlite.catch(() => undefined);
  await provideChromium();
  await providePostgres();
  keepTemporaryFilesInMemory();
  await runSteps(
    {
      'API and command tests': () => runTool('vitest', ['run']),
      'Browser tests': () => runTool('@playwright/test', ['test']),
    },
    [
      { Build: build, SQLite: () => sqlite },
      { Format: () => format('--check'), Lint: () => lint('--check'), Types: checkTypes },
    ],
  );
});
