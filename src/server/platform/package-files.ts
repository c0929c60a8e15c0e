import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Found from this file, which lies at different depths in the source and in the build. */
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error("Broadsheet's package.json is missing.");
  return findPackageRoot(dirname(folder));
}

export const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

export const release = (
  JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }
).version;
