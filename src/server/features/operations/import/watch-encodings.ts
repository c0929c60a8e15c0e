import iconv from 'iconv-lite';
import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Source } from './source.ts';
import type { Tally } from './tally.ts';

interface Reading {
  encoding: string;
  /** Its first characters beyond ASCII, by which a person can judge a guess. */
  characters: Set<string>;
  hasLosses: boolean;
}

interface EncodingWatch {
  source: Source;
  /** Warns of guesses and losses, and gives the number of files that were read in each encoding. */
  finish: (tally: Tally) => Record<string, number>;
}

const charactersShown = 8;

/** Has the source's text read in the `named` encoding, if there is one, and notes what each file was read as. */
export function watchEncodings(source: Source, named: string | undefined): EncodingWatch {
  if (named && !iconv.encodingExists(named))
    throw new OperatorError(
      t('“{named}” is no known encoding: give one like utf-8 or windows-1250.', { named }),
    );
  const readings = new Map<string, Reading>();

  function note(path: string, text: string, encoding: string): void {
    const reading = readings.get(path) ?? { encoding, characters: new Set(), hasLosses: false };
    readings.set(path, reading);
    reading.encoding = encoding;
    reading.hasLosses ||= text.includes('\uFFFD');
    if (named || isUnicode(encoding)) return;
    for (const [character] of text.matchAll(/[^\p{ASCII}\s]/gu)) {
      if (reading.characters.size === charactersShown) break;
      reading.characters.add(character);
    }
  }

  const files = source.files.map((file) => ({
    ...file,
    encoding: named?.toLowerCase(),
    onText: (text: string, encoding: string) => note(file.path, text, encoding),
  }));
  return {
    source: { ...source, files },
    finish(tally) {
      const counts: Record<string, number> = {};
      for (const [path, { encoding, characters, hasLosses }] of readings) {
        counts[encoding] = (counts[encoding] ?? 0) + 1;
        if (hasLosses)
          tally.warn(
            path,
            t(
              'Read as {encoding}, it has characters that are lost (�). If that is wrong, name the right encoding (--encoding).',
              { encoding },
            ),
          );
        else if (characters.size > 0) {
          const shown = [...characters].join(' ');
          tally.warn(
            path,
            t(
              'Its encoding was taken to be {encoding}, which gives “{shown}”. If that is wrong, name the right encoding (--encoding).',
              { encoding, shown },
            ),
          );
        }
      }
      return counts;
    },
  };
}

function isUnicode(encoding: string): boolean {
  return encoding.startsWith('utf-');
}
