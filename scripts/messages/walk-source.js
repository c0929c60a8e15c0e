import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../steps/run.js';

/** Their words are for operators and programmers, who read them in English. */
const notForReaders = [
  /^(?:cli|demo)\//,
  /^server\/features\/operations\/(?:backup|doctor)\//,
  /^server\/platform\/(?:database\/|(?:service-)?settings\.ts|metrics\.ts|data-folder\.ts|http\/openapi\.ts)/,
  /^server\/examine\.ts/,
  /\/check-(?:mail|sign-in|stores|stripe)\.ts$/,
];

/** @returns {Record<string, string>} By their path below `src`. */
export function sourcesWithWords() {
  const folder = join(root, 'src');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file) && !notForReaders.some((pattern) => pattern.test(file)));
  return Object.fromEntries(files.sort().map((file) => [file, readFileSync(join(folder, file), 'utf8')]));
}

/** Each node with its ancestors, the nearest first. @returns {Generator<[any, any[]]>} */
export function* nodesIn(node, ancestors = []) {
  yield [node, ancestors];
  const path = [node, ...ancestors];
  for (const child of Object.values(node).flat()) if (child?.type) yield* nodesIn(child, path);
}

/** @returns {boolean} */
export function isMessageCall(node) {
  return node?.type === 'CallExpression' && ['t', 'msg', 'rich'].includes(node.callee.name);
}

/** @param {string} file @param {string} text @returns {string} */
export function placeOf(file, text, { start }) {
  return `src/${file}:${text.slice(0, start).split('\n').length}`;
}
