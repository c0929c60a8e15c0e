import { redirect } from 'react-router';
import { cutToLength } from '#contract/graphemes.ts';
import { unprefixed } from '#contract/language-prefix.ts';
import { limits } from '#contract/limits.ts';

// An address can be typed or edited by hand, so what makes no sense in it falls back to the default.

export function pageIn(query: URLSearchParams): number {
  return Number(/^[1-9]\d{0,6}$/.exec(query.get('page') ?? '')?.[0] ?? 1);
}

export function searchIn(query: URLSearchParams): string | undefined {
  return cutToLength(query.get('search')?.trim() ?? '', limits.search) || undefined;
}

export function nameIn(query: URLSearchParams, parameter: string): string | undefined {
  return cutToLength(query.get(parameter)?.trim() ?? '', limits.name) || undefined;
}

export function choiceIn<Value>(
  query: URLSearchParams,
  name: string,
  choices: readonly { value: Value }[],
): Value | undefined {
  return choices.find(({ value }) => String(value) === query.get(name))?.value;
}

/** The query with one parameter changed. Any other change than of the page leads back to page 1. */
export function queryWith(query: URLSearchParams, name: string, value: string | number | undefined): string {
  const changed = new URLSearchParams(query);
  changed.delete('page');
  if (value) changed.set(name, String(value));
  else changed.delete(name);
  return `?${changed.toString()}`;
}

/** Counts a list's pages. A page past the end, as after deleting its only row, redirects to the last. */
export function countPagesOrRedirect(url: URL, total: number, pageSize: number): number {
  const totalPages = Math.max(1, Math.ceil(total / pageSize));
  if (pageIn(url.searchParams) > totalPages) {
    throw redirect(unprefixed(url.pathname) + queryWith(url.searchParams, 'page', totalPages));
  }
  return totalPages;
}
