/**
 * The frame of every script: Node.js must be new enough, and a failure ends in one sentence.
 * @param {() => Promise<void>} work @returns {Promise<void>}
 */
export async function script(work) {
  try {
    checkNodeVersion(process.versions.node);
    await work();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

/** @param {string} version @returns {void} */
export function checkNodeVersion(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(`Broadsheet needs Node.js 20.19, or 22.12 or later; this is ${version}.`);
}
