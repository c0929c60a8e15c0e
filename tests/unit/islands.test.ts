import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';

const web = new URL('../../src/web/', import.meta.url);
const files = readdirSync(web, { recursive: true }).filter((file) => /\.(tsx?|css)$/.test(file));
const textOf = (file) => readFileSync(new URL(file, web), 'utf8');

test('the loader can find each island by its name', () => {
  const islands = files.filter((file) => file.endsWith('.island.tsx'));
  const names = islands.map((file) => basename(file, '.island.tsx'));
  expect(new Set(names).size).toBe(names.length);
  expect(islands.map((file) => /export default \w+\('(.+?)'/.exec(textOf(file))?.[1])).toEqual(names);
});

test('layout names the start and the end of a line, not left and right', () => {
  const physical =
    /[\s'"`:]-?(?:(?:[mp][lr]|left|right)-(?:[\d[]|auto|px)|(?:border|rounded)-[lr]\b|(?:text|float)-(?:left|right)|(?:margin|padding|border)-(?:left|right))/;
  expect(files.filter((file) => physical.test(textOf(file)))).toEqual([]);
});

test.each([
  ['/', { address: '/', name: '' }],
  ['/ALLarticles/', { address: '/allArticles', name: '' }],
  ['/tags/caf%C3%A9', { address: '/tags/*', name: 'café' }],
  ['/tags/%E0', { address: '/tags/*', name: '%E0' }],
  ['/tags', undefined],
  ['/tags/news/feed.xml', undefined],
  ['/search/more', undefined],
  ['/myArticles', undefined],
])('%s is matched to its reading page', (path, match) => {
  expect(matchReadingAddress(path)).toEqual(match);
});
