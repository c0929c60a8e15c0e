import { readdirSync } from 'node:fs';
import { readingAddresses } from '#web/shared/site/reading-addresses.ts';
import { ok } from './client.ts';

/** Every call that the server describes, named like `GET /publishers/:id`. */
export async function describedCalls(site) {
  const { paths } = ok(await site.visitor().get('/openapi.json'));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.replace(/^\/api/, '').replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
}

/** Every page, like `/articlesDetails/:id`. */
export function pagePatterns() {
  const patterns = readdirSync(new URL('../../src/web/routes', import.meta.url)).map((file) =>
    file
      .replace(/\.tsx?$/, '')
      .split(/\.(?![^[]*\])/)
      .filter((part) => !part.startsWith('_'))
      .map((part) => part.replace(/^\$/, ':').replace(/[[\]]|_$/g, ''))
      .join('/'),
  );
  const reading = readingAddresses.map((address) => address.replace('*', ':name'));
  return [...reading, ...new Set(patterns.map((pattern) => `/${pattern}`))];
}

/** Where the browser asks for a page's data when it follows a link. */
export function dataAddressOf(page) {
  return page === '/' ? '/_.data' : `${page}.data`;
}

export function fill(pattern, value) {
  return pattern.replace('/stories/:kind', '/stories/draft').replace(/:\w*/g, encodeURIComponent(value));
}

/** Every address that can be read, with each of `values` in its blanks. */
export async function readableAddresses(site, values) {
  const reads = (await describedCalls(site))
    .filter((name) => name.startsWith('GET '))
    .map((name) => `/api${name.slice(4)}`);
  const pages = pagePatterns();
  const patterns = [...reads, ...pages, ...pages.map(dataAddressOf)];
  return [...new Set(patterns.flatMap((pattern) => values.map((value) => fill(pattern, value))))];
}
