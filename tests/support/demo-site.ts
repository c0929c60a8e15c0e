import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { server } from './server.ts';
import { startSite } from './site.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
const sources = ['src/demo', 'src/server/platform/database', 'src/server/features/base/pictures'];

/** The sample newspaper. Filling it is slow, so a copy is kept until the day or the code that fills it changes. */
export async function startDemo(options) {
  const kept = join(root, '.cache/test-demo', await fingerprint());
  if (!existsSync(kept)) await waitForAnotherWorker(kept);
  return startSite({
    ...options,
    isDemo: true,
    copyOf: existsSync(kept) ? kept : undefined,
    async before(platform) {
      await server.prepareDemo(platform, undefined, () => {});
      if (!existsSync(kept)) await keep(platform.settings.dataFolder, kept);
    },
  });
}

async function fingerprint() {
  const hash = createHash('sha256').update(new Date().toDateString());
  for (const source of sources) {
    const files = (await readdir(join(root, source), { recursive: true })).filter((name) =>
      /\.ts$/.test(name),
    );
    for (const file of files.sort()) hash.update(await readFile(join(root, source, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Only the first worker of a run fills it. `mkdir` gives a path only to the one that made the folder. */
async function waitForAnotherWorker(kept) {
  if (await mkdir(`${kept}-run-${process.ppid}`, { recursive: true })) return;
  while (!existsSync(kept)) await setTimeout(100);
}

/** Two runs may finish together; the first one's copy stands. */
async function keep(folder, kept) {
  const draft = `${kept}-${process.pid}`;
  await cp(folder, draft, { recursive: true });
  await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
}
