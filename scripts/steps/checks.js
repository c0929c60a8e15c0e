import { checkLayout } from './layout.js';
import { runTool } from './run.js';

/** @param {'--check' | '--write'} mode @returns {Promise<void>} */
export function format(mode) {
  return runTool('oxfmt', [mode]);
}

/** @param {'--check' | '--write'} mode for the message catalogue @returns {Promise<void>} */
export async function lint(mode) {
  await generateRouteTypes();
  await runTool('oxlint', []);
  checkLayout();
  // It needs packages, which may not be installed yet when this file loads.
  const { keepCatalogue } = await import('../messages/catalogue.js');
  keepCatalogue(mode);
  await runTool('tsx', ['scripts/messages/keep-translations.ts', mode]);
}

/** @returns {Promise<void>} */
export async function checkTypes() {
  await generateRouteTypes();
  await runTool('typescript', []);
}

/** @type {Promise<void> | undefined} */
let routeTypes;

/** Once, because it deletes the files that the other check may be reading. @returns {Promise<void>} */
function generateRouteTypes() {
  return (routeTypes ??= runTool('@react-router/dev', ['typegen']));
}
