import { sql } from 'kysely';
import type { Database } from '#server/platform/database/tables.ts';
import { formsOf } from './stems.ts';
import { bigramsOf, foldedWords, shortPairsOf } from './words.ts';

/** One thing that must occur: a quoted phrase, or a run between spaces. */
export interface Sought {
  words: string[];
  /** Whether the words must stand as they are typed. A single word without quotes is found by its stem. */
  isExact: boolean;
}

/** What the index is asked for, before a zone is chosen. */
export interface Query {
  /** One form of each word. */
  words: string[][];
  /** The same, and narrower: two short words of a phrase are sought as a pair. */
  clues: string[][];
  /** Those whose order the clues do not prove. */
  phrases: string[][];
}

/** What is joined to a word by an apostrophe: an article in French or Italian, or English's possessive. */
const elided = /^(?:[cdjlmnst]|qu|un|(?:a|da|de|ne|su)ll)['’](?=\p{L}{2})|(?<=\p{L}{2})['’]s$/giu;

/** Nothing but quotation marks is an operator. */
export function soughtIn(typed: string): Sought[] {
  return typed
    .split(/["“”„«»「」]/)
    .flatMap((part, index) =>
      index % 2
        ? { words: foldedWords(part), isExact: true }
        : part.split(/\s+/).map((run) => {
            const words = foldedWords(run.replace(elided, ''));
            return { words, isExact: words.length > 1 };
          }),
    )
    .filter(({ words }) => words.length > 0);
}

export async function queryFor(db: Database, sought: Sought[]): Promise<Query> {
  const languages = await indexedLanguages(db);
  const hasPairs = !languages.includes(awaitsRebuild);
  const anyFormOf = (word: string): string[] => [
    ...new Set(languages.flatMap((language) => formsOf(word, language, 'asked'))),
  ];
  const query: Query = { words: [], clues: [], phrases: [] };
  for (const { words, isExact } of sought) {
    const pairs = hasPairs ? shortPairsOf(words) : [];
    const bigrams = bigramsOf(words).map((bigram) => [bigram]);
    const forms = [...words.map(anyFormOf), ...bigrams];
    const isAllPaired = pairs.length > 0 && pairs.length === words.length - 1;
    query.words.push(...forms);
    query.clues.push(...pairs.map((pair) => [pair]), ...(isAllPaired ? [] : forms));
    const isProven = isAllPaired ? pairs.length === 1 : forms.flat().join() === words[0];
    if (isExact && !isProven) query.phrases.push(words);
  }
  return query;
}

/** The language of an entry from before the upgrade. It holds whole words, and neither stems nor pairs. */
const awaitsRebuild = '';

/** Steps from each language to the next in the index, where `distinct` would read every entry. */
async function indexedLanguages(db: Database): Promise<string[]> {
  const { rows } = await sql<{ language: string }>`
    with recursive seen (language) as (
      select min(language) from "searchEntries"
      union all
      select (select min(language) from "searchEntries" where language > seen.language)
      from seen where language is not null
    )
    select language from seen where language is not null`.execute(db);
  return rows.length > 0 ? rows.map(({ language }) => language) : [awaitsRebuild];
}
