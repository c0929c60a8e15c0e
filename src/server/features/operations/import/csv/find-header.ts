import { parse } from 'csv-parse/sync';
import { fold } from '#server/platform/fold.ts';
import { headOf } from '../read-text.ts';
import type { SourceFile } from '../source.ts';

/** A kind of table. Headers are written here without case, spaces or punctuation. */
export interface Layout<Field extends string> {
  /** For each field, the headers that it may have, the most fitting first. */
  columns: Record<Field, string[]>;
  isHeader: (has: (field: Field) => boolean) => boolean;
  dateField: Field;
  /** A second column of dates, which are in the same order. */
  endField?: Field;
  /** What its rows are in the report. */
  counted: string;
}

export interface Header<Field extends string> {
  line: number;
  delimiter: string;
  names: string[];
  positions: Map<Field, number>;
}

const delimiters = [',', ';', '\t', '|'];
const linesSearched = 20;
const otherKind = /\.(html?|xml|json|js|css|hbs|php|md|ya?ml)$/i;
/** A table among the old site's uploads was attached to a story, and is no list of stories or readers. */
const attachment = /(^|\/)(wp-content|uploads|content\/(files|media|themes))\//;

/** The first line that names the layout's columns, under any title, with the delimiter that finds most of them. */
export async function findHeader<Field extends string>(
  file: SourceFile,
  layout: Layout<Field>,
): Promise<Header<Field> | undefined> {
  if (otherKind.test(file.path) || attachment.test(file.path)) return undefined;
  const head = await headOf(file);
  if (/^\s*(<[?!a-z]|\{|\[\s*\{)/i.test(head)) return undefined;

  for (const [index, text] of head.split('\n', linesSearched).entries()) {
    // JSON under a comment or a code fence: its keys would pass for columns.
    if (/^\s*[{[]+\s*"[^"]*"\s*:/.test(text)) return undefined;
    const [best] = delimiters
      .map((delimiter) => {
        const names = cellsOf(text, delimiter);
        return { line: index + 1, delimiter, names, positions: positionsIn(names, layout) };
      })
      .sort((a, b) => b.positions.size - a.positions.size);
    if (best && layout.isHeader((field) => best.positions.has(field))) return best;
  }
  return undefined;
}

export async function filesWith<Field extends string>(
  layout: Layout<Field>,
  files: SourceFile[],
  accepts: (header: Header<Field>) => boolean = () => true,
): Promise<SourceFile[]> {
  const found: SourceFile[] = [];
  for (const file of files) {
    const header = await findHeader(file, layout);
    if (header && accepts(header)) found.push(file);
  }
  return found;
}

export function bareName(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}

function cellsOf(line: string, delimiter: string): string[] {
  const options = { delimiter, ltrim: true, relax_quotes: true, skip_records_with_error: true };
  return (parse(line, options)[0] ?? []).map((name) => name.trim());
}

function positionsIn<Field extends string>(names: string[], { columns }: Layout<Field>): Map<Field, number> {
  const bare = names.map(bareName);
  return new Map(
    (Object.keys(columns) as Field[]).flatMap((field) => {
      const header = columns[field].find((name) => bare.includes(name));
      return header ? [[field, bare.indexOf(header)] as const] : [];
    }),
  );
}
