import { build } from './steps/build.js';
import { providePackages, provideSqlite } from './steps/install.js';
import { runTool } from './steps/run.js';
import { script } from './steps/script.js';
import { providePostgres } from './tools/provide-programs.js';

await script(async () => {
  await providePackages();
  await provideSqlite();
  await providePostgres();
  await build();
  const env = { FAULT_STOPS: process.env.FAULT_STOPS ?? '100' };
  await runTool('vitest', ['run', 'tests/faults', ...process.argv.slice(2)], { env });
});
