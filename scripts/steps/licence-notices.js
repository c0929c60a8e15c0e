import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

const modules = join(root, 'node_modules');
/** These ask only that their notices travel with the copy. Any other needs a decision, so it stops the build. */
const accepted = new Set([
  'MIT',
  'ISC',
  '0BSD',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'Apache-2.0',
  'OFL-1.1',
  'Unlicense',
]);
/** They write helpers of their own into every bundle. */
const bundlers = ['vite', 'rolldown'];

/** For a package that names its licence but comes without the text. @type {Record<string, () => string>} */
const standardTerms = {
  MIT: () => readFileSync(join(root, 'LICENSE'), 'utf8').replace(/^[^]*?(?=Permission is)/, ''),
  'Apache-2.0': () => readFileSync(join(modules, 'sharp', 'LICENSE'), 'utf8'),
};

/** Minifying drops the libraries' notices, so each bundle gets a file of them. @returns {import('vite').Plugin} */
export function licenceNotices() {
  return {
    name: 'licence-notices',
    generateBundle(_options, bundle) {
      const files = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const folders = new Set([...files.flatMap(packagesOf), ...bundlers.map((name) => join(modules, name))]);
      const notices = [...folders].map(noticeOf).sort();
      this.emitFile({
        type: 'asset',
        fileName: this.environment.name === 'client' ? 'assets/licences.txt' : 'licences.txt',
        source: ['Broadsheet bundles these packages.', ...notices].join(`\n\n${'='.repeat(80)}\n`),
      });
    },
  };
}

/** A stylesheet's imports are inlined before the bundler sees them. @param {string} id @returns {string[]} */
function packagesOf(id) {
  const file = id.replace(/^\0|\?.*$/g, '');
  const [folder] = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [];
  if (folder) return [join(folder)];
  if (!file.endsWith('.css')) return [];
  const imports = readFileSync(file, 'utf8').matchAll(/@import '((?:@[^/]+\/)?[^.'/][^'/]*)/g);
  return [...imports].map(([, name = '']) => join(modules, name));
}

/** @param {string} folder @returns {string} */
function noticeOf(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const {
    name,
    version,
    license = 'no licence',
    author = 'its authors',
  } = /** @type {{ name: string, version: string, license?: string, author?: string | { name: string } }} */ (
    manifest
  );
  if (!license.split(' AND ').every((part) => accepted.has(part)))
    throw new Error(`${name} is under ${license}, which has not been accepted for the bundle.`);

  const heading = `${name} ${version} (${license})`;
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice|third-party)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length > 0) return [heading, ...texts].join('\n\n');

  const terms = standardTerms[license];
  if (!terms) throw new Error(`${name} comes without the text of its licence, ${license}.`);
  return [heading, `Copyright ${typeof author === 'string' ? author : author.name}`, terms().trim()].join(
    '\n\n',
  );
}
