import { currentLanguage } from '#contract/language.ts';
import { type Clock, second } from '../clock.ts';
import type { PageCache } from './page-cache.ts';

/** Gives what was read under that key, and in this language, a moment ago, or else reads it. The value is shared: never change it. */
export type Recall = <Value>(key: string, read: () => Promise<Value>) => Promise<Value>;

const lifetimeMs = 5 * second;

/** For what many pages have in common. All of it is forgotten as soon as a write clears more than a thread. */
export function recentReads(pageCache: PageCache, clock: Clock): Recall {
  let known = new Map<string, Promise<unknown>>();
  let since = 0;
  pageCache.onClear((topics) => {
    if (!topics.every((topic) => topic.startsWith('comments:'))) known = new Map();
  });

  return <Value>(name: string, read: () => Promise<Value>) => {
    const key = `${currentLanguage().tag} ${name}`;
    const now = clock.now().getTime();
    if (Math.abs(now - since) > lifetimeMs) {
      known = new Map();
      since = now;
    }
    const earlier = known.get(key);
    if (earlier) return earlier as Promise<Value>;
    const reading = read();
    known.set(key, reading);
    reading.catch(() => known.delete(key));
    return reading;
  };
}
