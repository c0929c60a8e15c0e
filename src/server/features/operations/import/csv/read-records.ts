import { pipeline, Readable } from 'node:stream';
import { CsvError, type Info, parse } from 'csv-parse';
import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readText } from '../read-text.ts';
import type { SourceFile } from '../source.ts';
import { bareName, type Header } from './find-header.ts';

interface CsvRecord {
  line: number;
  cells: string[];
}

const longestRow = 16 * 1024 * 1024;

/** The rows under a header, without empty ones and repeats of the header. */
export async function* readRecords(file: SourceFile, header: Header<string>): AsyncIterable<CsvRecord> {
  let ending = '';
  /** The text from the header on. What is above it need not be CSV. */
  async function* text(): AsyncIterable<string> {
    let linesToDrop = header.line - 1;
    for await (let lines of readText(file)) {
      ending = lines.at(-1) ?? ending;
      for (; linesToDrop > 0 && lines.includes('\n'); linesToDrop--)
        lines = lines.slice(lines.indexOf('\n') + 1);
      if (linesToDrop === 0 && lines) yield lines;
    }
  }
  let nextLine = header.line;
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: longestRow,
    // Counted as rows are parsed, since those that wait to be read are lost when a later one fails.
    on_record(cells: string[], { lines }: Info) {
      const line = nextLine;
      nextLine = header.line + lines;
      return [String(line), ...cells];
    },
  });

  let shortRows = 0;
  let last: CsvRecord | undefined;
  try {
    for await (const record of pipeline(Readable.from(text()), parser, () => undefined) as AsyncIterable<
      string[]
    >) {
      const [line, ...cells] = record.map((cell) => cell.trim());
      if (cells.every((cell) => !cell) || repeats(header, cells)) continue;
      if (cells.length < header.names.length) shortRows++;
      last = { line: Number(line), cells };
      yield last;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new OperatorError(
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? t(
            '{path}, line {nextLine}: the row is past the limit of 16 MB, or a quotation mark in it is never closed.',
            { path: file.path, nextLine },
          )
        : t('{path} is cut short, or a quotation mark from line {nextLine} on is never closed.', {
            path: file.path,
            nextLine,
          }),
    );
  }
  // Some programs leave out a row's empty last cells, but then not in the last row alone.
  if (last && shortRows === 1 && last.cells.length < header.names.length && ending !== '\n') {
    throw new OperatorError(
      t('{path} is cut short: line {line} has {count} of {width} cells.', {
        path: file.path,
        line: last.line,
        count: last.cells.length,
        width: header.names.length,
      }),
    );
  }
}

function repeats({ names }: Header<string>, cells: string[]): boolean {
  return names.every((name, index) => {
    const cell = cells[index] ?? '';
    return cell.length <= name.length + 10 && bareName(cell) === bareName(name);
  });
}
