import { runTool } from '../../scripts/steps/run.js';

const folder = '.cache/test-server';

/** Playwright's global set-up. It takes far longer to compile and load the server's modules one by one. */
export default async function bundleServer() {
  const from = ['--config', 'vite.cli.config.ts', '--ssr', 'tests/support/server-parts.ts'];
  await runTool('vite', ['build', ...from, '--outDir', folder, '--logLevel', 'warn']);
  process.env.TEST_SERVER_BUNDLE = new URL(`../../${folder}/server-parts.js`, import.meta.url).href;
}
