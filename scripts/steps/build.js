import { compressAssets } from './compress-assets.js';
import { withProgress } from './progress.js';
import { runTool } from './run.js';
import { stamp } from './stamp.js';

const dist = stamp('dist/.stamp', [
  'src',
  'scripts/messages',
  'scripts/steps',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'react-router.config.ts',
  'vite.config.ts',
  'vite.cli.config.ts',
]);
const production = { env: { NODE_ENV: 'production' } };

export const isBuilt = dist.isCurrent;

/** @returns {Promise<void>} */
export function build() {
  return dist.renew(() =>
    withProgress('Building the pages and the command', async () => {
      await buildCommand();
      await runTool('@react-router/dev', ['build', '--logLevel', 'warn'], production);
      await compressAssets();
    }),
  );
}

/** @returns {Promise<void>} */
export function buildCommand() {
  return runTool('vite', ['build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn'], production);
}
