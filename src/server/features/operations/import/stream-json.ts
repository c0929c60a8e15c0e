import { JSONParser, TokenType } from '@streamparser/json';
import { t } from '#contract/messages.ts';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { readText } from './read-text.ts';
import type { SourceFile } from './source.ts';

interface JsonEntry {
  /** The key of the list or object that holds it. */
  holder: string;
  value: unknown;
}

/** A Ghost post holds its text up to four times over. */
const longestEntry = 32 * 1024 * 1024;
const deepestNesting = 100;

/** The values at `paths`, one at a time, so that the file is never in memory. Documents may follow each other. */
export async function* streamJson(file: SourceFile, paths: string[]): AsyncIterable<JsonEntry> {
  const parser = new JSONParser({ paths, separator: '', keepStack: false, stringBufferSize: 64 * 1024 });
  const entries: JsonEntry[] = [];
  let depth = 0;
  parser.onValue = ({ value, stack }) => entries.push({ holder: String(stack.at(-1)?.key), value });
  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > deepestNesting)
      throw new OperatorError(t('{path} is nested more deeply than any export.', { path: file.path }));
  };

  let line = 1;
  let sinceLastEntry = 0;
  for await (const text of readText(file)) {
    try {
      parser.write(text);
    } catch (error) {
      if (error instanceof OperatorError) throw error;
      const cause = errorMessage(error).replace(/ (at chunk|in state) .*/s, '');
      throw new OperatorError(
        t('{path} is not valid JSON, on or after line {line}: {cause}.', { path: file.path, line, cause }),
      );
    }
    line += text.split('\n').length - 1;
    sinceLastEntry = entries.length > 0 ? 0 : sinceLastEntry + text.length;
    if (sinceLastEntry > longestEntry)
      throw new OperatorError(t('{path} holds an entry past the limit of 32 MB.', { path: file.path }));
    yield* entries.splice(0);
  }
  if (depth > 0)
    throw new OperatorError(t('{path} is cut short: export or download it again.', { path: file.path }));
}
