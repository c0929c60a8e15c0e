import { JSONParser, TokenType } from '@streamparser/json';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { readText } from '../read-text.ts';
import type { SourceFile } from '../source.ts';

export interface GhostRow {
  table: string;
  value: unknown;
}

/** A post holds its text up to four times over. */
const longestRow = 32 * 1024 * 1024;
const deepestNesting = 100;

/** The rows of an export's tables, one at a time, so that the file is never in memory. */
export async function* ghostRows(file: SourceFile): AsyncIterable<GhostRow> {
  const parser = new JSONParser({
    paths: ['$.db.*.data.*.*', '$.data.*.*'],
    keepStack: false,
    stringBufferSize: 64 * 1024,
  });
  const rows: GhostRow[] = [];
  parser.onValue = ({ value, stack }) => rows.push({ table: String(stack.at(-1)?.key), value });
  parser.onToken = limitNesting(file);

  let line = 1;
  let sinceLastRow = 0;
  for await (const text of readText(file)) {
    try {
      parser.write(text);
    } catch (error) {
      if (error instanceof OperatorError) throw error;
      const cause = errorMessage(error).replace(/ (at chunk|in state) .*/s, '');
      throw new OperatorError(`${file.path} is not valid JSON, on or after line ${line}: ${cause}.`);
    }
    line += text.split('\n').length - 1;
    sinceLastRow = rows.length > 0 ? 0 : sinceLastRow + text.length;
    if (sinceLastRow > longestRow)
      throw new OperatorError(`${file.path} holds an entry past the limit of 32 MB.`);
    yield* rows.splice(0);
  }
  if (!parser.isEnded) throw new OperatorError(`${file.path} is cut short: export or download it again.`);
}

function limitNesting(file: SourceFile): JSONParser['onToken'] {
  let depth = 0;
  return ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > deepestNesting)
      throw new OperatorError(`${file.path} is nested more deeply than any Ghost export.`);
  };
}
