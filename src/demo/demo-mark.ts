import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { prepareDataFolder } from '#server/platform/data-folder.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { readFact, storeFact } from '#server/platform/installation.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

// The demo's passwords are public and its payments are not real, so it must never mix with a real site.
// Both its folder and its database are marked, since PostgreSQL lives apart from the folder.

const markFile = 'DEMO';
const harmlessFiles = /^(?:\.DS_Store|\.gitkeep|Thumbs\.db|lost\+found)$/;

type DemoState = 'filling' | 'ready';

export async function claimDemoFolder(folder: string): Promise<void> {
  await prepareDataFolder(folder);
  const held = (await readdir(folder)).filter((name) => !harmlessFiles.test(name));
  if (held.length > 0 && !held.includes(markFile)) {
    throw new OperatorError(
      `The folder ${folder} holds a real site or other files; give the demo an empty one with --data.`,
    );
  }
  await writeFile(
    join(folder, markFile),
    'This folder holds sample content. Delete it to start the demo afresh.\n',
  );
}

export function refuseDemoFolder(folder: string): void {
  if (!existsSync(join(folder, markFile))) return;
  throw new OperatorError(`The folder ${folder} holds the demo; give a real site its own with --data.`);
}

export async function refuseDemoDatabase(db: Database): Promise<void> {
  if (await demoState(db))
    throw new OperatorError('This database holds the demo; give a real site an empty one.');
}

export async function demoState(db: Database): Promise<DemoState | undefined> {
  return (await readFact(db, 'demo')) as DemoState | undefined;
}

export async function markDemo(db: Database, value: DemoState): Promise<void> {
  await storeFact(db, 'demo', value);
}
