import { build } from './steps/build.js';
import { installIfNeeded } from './steps/install.js';
import { runTool } from './steps/run.js';
import { script } from './steps/script.js';
import { provideChromium, providePostgres } from './tools/provide-programs.js';

await script(async () => {
  await installIfNeeded();
  await provideChromium();
  await providePostgres();
  await build();
  const env = { LONG_RUN: '1' };
  await runTool('vitest', ['run', 'tests/api/generated-'], { env });
  await runTool('@playwright/test', ['test', 'generated-paste'], { env });
});
