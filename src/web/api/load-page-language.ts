import type { DataStrategyResult, MiddlewareFunction } from 'react-router';
import { unprefixed } from '#contract/language-prefix.ts';
import { loadLanguage } from './load-language.ts';

/** The build gathers working pages' messages by the first segment of their address. A page in English is better than none. */
export function loadPageLanguage({ pathname }: { pathname: string }): Promise<void> {
  // verbatim: part of an address
  return loadLanguage(`page-${/\w+/.exec(unprefixed(pathname))?.[0].toLowerCase() ?? ''}`).catch(
    () => undefined,
  );
}

/** Fetches the next page's messages beside its data. */
export const withPageLanguage: MiddlewareFunction<Record<string, DataStrategyResult>> = async (
  { request },
  next,
) => {
  const [results] = await Promise.all([next(), loadPageLanguage(new URL(request.url))]);
  return results;
};
