import { LRUCache } from 'lru-cache';
import { directionOf, english, type Language, type OwnWord } from '#contract/language.ts';
import { versionOf } from '../content-version.ts';
import type { Database } from '../database/tables.ts';
import type { Log } from '../log.ts';
import { release } from '../package-files.ts';
import type { PageCache, Topic } from '../pages/page-cache.ts';
import { shippedMessages } from './catalogues.ts';
import { shippedNames } from './starting-names.ts';
import { wordingFault } from './wording-fault.ts';

export interface Languages {
  /** With the paper's own words, for any well-formed tag. Ask for each request or job, since the words can change. */
  of: (tag: string) => Language;
  /** Takes a language that has no catalogue, such as the tests' made-up one. */
  add: (language: Language) => void;
  /** Reads the paper's own words, now and after each change on any server. */
  refresh: () => Promise<void>;
}

export function openLanguages(
  db: Database,
  log: Log,
  pageCache: PageCache & { clear: (topics: Topic[]) => void },
): Languages {
  const added = new Map<string, Language>();
  const known = new LRUCache<string, Language>({ max: 50 });
  let stored = '[]';
  let ownWords: OwnWord[] = [];
  let reading = Promise.resolve();
  let isFollowing = false;

  function compose(tag: string): Language {
    const own = ownWords
      .filter(({ language, text }) => language === tag && text)
      // An import can bring a faulty one.
      .filter(({ kind, original, text }) => kind === 'name' || !wordingFault(original, text, tag));
    const base = tag === english.tag ? english : added.get(tag);
    if (base && own.length === 0) return base;
    const ownOf = (kind: OwnWord['kind']): Record<string, string> =>
      Object.fromEntries(own.filter((word) => word.kind === kind).map((word) => [word.original, word.text]));
    const messages = { ...(base?.messages ?? shippedMessages(tag)), ...ownOf('sentence') };
    const names = { ...shippedNames(tag), ...ownOf('name') };
    const version = versionOf([release, messages, names]);
    return { tag, direction: directionOf(tag), messages, names, version };
  }

  async function read(): Promise<void> {
    const row = await db
      .selectFrom('siteSettings')
      .select('json')
      .where('name', '=', 'ownWords')
      .executeTakeFirst();
    if ((row?.json ?? '[]') === stored) return;
    stored = row?.json ?? '[]';
    ownWords = JSON.parse(stored) as OwnWord[];
    known.clear();
    // Pages that were rendered since the change have the earlier words.
    pageCache.clear(['site']);
  }

  function refresh(): Promise<void> {
    if (!isFollowing) pageCache.onClear((topics) => void (topics.includes('site') && refresh()));
    isFollowing = true;
    return (reading = reading
      .then(read)
      .catch((error: unknown) => log.warn({ err: error }, 'The paper’s own words could not be read')));
  }

  return {
    of(tag) {
      const language = known.get(tag) ?? compose(tag);
      known.set(tag, language);
      return language;
    },
    add(language) {
      added.set(language.tag, language);
      known.delete(language.tag);
    },
    refresh,
  };
}
