import { build } from './steps/build.js';
import { checkTypes, format, lint } from './steps/checks.js';
import { installIfNeeded } from './steps/install.js';
import { runSteps } from './steps/run-steps.js';
import { runTool } from './steps/run.js';
import { script } from './steps/script.js';
import { provideChromium, providePostgres } from './tools/provide-programs.js';

await script(async () => {
  await installIfNeeded();
  await provideChromium();
  await providePostgres();
  await runSteps(
    {
      'API and command tests': () => runTool('vitest', ['run']),
      'Browser tests': () => runTool('@playwright/test', ['test']),
    },
    [{ Lint: lint }, { Format: () => format('--check'), Types: checkTypes, Build: build }],
  );
});
