// Runs the broadsheet command from a checkout, installing and building first if need be.
import { build, isBuilt } from './steps/build.js';
import { installIfNeeded, sqliteLoads } from './steps/install.js';
import { script } from './steps/script.js';

if (process.env.npm_lifecycle_event) endWithShell();

await script(async () => {
  // A built site runs without the development packages, so they are not put back where they were pruned.
  if (!isBuilt() || !sqliteLoads()) await installIfNeeded();
  if (!isBuilt()) await build();
  // In this process, so that signals reach the server.
  await import(new URL('../bin/broadsheet.js', import.meta.url).href);
});

/** npm passes a signal on to its shell, and Debian's shell dies of it without passing it further. @returns {void} */
function endWithShell() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
