import { checkTypes, format, lint } from './steps/checks.js';
import { installIfNeeded } from './steps/install.js';
import { runSteps } from './steps/run-steps.js';
import { script } from './steps/script.js';

await script(async () => {
  await installIfNeeded();
  await runSteps({ Format: () => format('--write'), Lint: () => lint('--write'), Types: checkTypes });
});
