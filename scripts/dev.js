import { buildCommand } from './steps/build.js';
import { installIfNeeded } from './steps/install.js';
import { runTool } from './steps/run.js';
import { script } from './steps/script.js';

await script(async () => {
  await installIfNeeded();
  // The picture converter is a program of its own, and always runs from the build.
  await buildCommand();
  const watch = ['watch', '--clear-screen=false', 'scripts/dev-server.ts', ...process.argv.slice(2)];
  await runTool('tsx', watch, { env: { NODE_ENV: 'development' } });
});
