import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './run.js';

/** A group imports only from itself and from those before it. */
const groups = ['base', 'people', 'newsroom', 'billing', 'audience', 'operations'];
const folderPattern = /^(?:(?:server|web)\/features\/[^/]+|web\/(?:screens|shared))\/[^/]+(?=\/)/;

/** Oxlint sees cycles between files. This sees those between folders, type imports included. @returns {void} */
export function checkLayout() {
  const source = join(root, 'src');
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const texts = files.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(source, file), 'utf8')]);
  const faults = layoutFaults(Object.fromEntries(texts));
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

/** @param {Record<string, string>} sources By their path below `src`. @returns {string[]} */
export function layoutFaults(sources) {
  /** @type {Map<string, Map<string, string>>} For each folder, those that it imports, with an example. */
  const imported = new Map();
  const faults = [];
  for (const [file, text] of Object.entries(sources)) {
    const folder = folderOf(file);
    if (file.includes('/features/') && !(folder && placeOf(file) >= 0))
      faults.push(`src/${file} must lie in a folder of one of the groups ${groups.join(', ')}.`);
    if (!folder) continue;

    for (const [, specifier = ''] of text.matchAll(/(?:from |import ?\(?)'([#.][^']*)'/g)) {
      const target = specifier.startsWith('#') ? specifier.slice(1) : posix.join(file, '..', specifier);
      const other = folderOf(target);
      if (!other || other === folder) continue;
      const example = `src/${file} imports ${specifier}`;
      if (placeOf(target) > placeOf(file)) faults.push(`${example}, against the order of the groups.`);
      else imported.set(folder, (imported.get(folder) ?? new Map()).set(other, example));
    }
  }
  return [...faults, ...cyclesIn(imported)];
}

/** A feature's subfolders count as the feature. @param {string} path @returns {string | undefined} */
function folderOf(path) {
  return folderPattern.exec(path)?.[0];
}

/** `shared` comes before every group, and `screens` after. @param {string} path @returns {number} */
function placeOf(path) {
  const [, layer, group = ''] = path.split('/');
  return layer === 'screens' ? groups.length : layer === 'shared' ? -1 : groups.indexOf(group);
}

/** @param {Map<string, Map<string, string>>} imported @returns {string[]} */
function cyclesIn(imported) {
  /** @type {string[]} */
  const cycles = [];
  const done = new Set();

  /** @param {string} folder @param {{ from: string, example: string }[]} trail @returns {void} */
  function visit(folder, trail) {
    const start = trail.findIndex(({ from }) => from === folder);
    if (start >= 0) {
      cycles.push(
        [
          'These imports make a cycle between folders:',
          ...trail.slice(start).map(({ example }) => example),
        ].join('\n  '),
      );
    } else if (!done.has(folder)) {
      for (const [other, example] of imported.get(folder) ?? [])
        visit(other, [...trail, { from: folder, example }]);
      done.add(folder);
    }
  }

  for (const folder of imported.keys()) visit(folder, []);
  return cycles;
}
