import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { leftOut } from '../bad-item.ts';
import type { ReadingOptions, Skipped } from '../items.ts';
import type { SourceFile } from '../source.ts';
import { orderShownBy, readDate } from '../spelled-date.ts';
import { AmbiguousDate } from './ambiguous-date.ts';
import { bareName, findHeader, type Header, type Layout } from './find-header.ts';
import { readRecords } from './read-records.ts';

export interface Row<Field extends string> {
  kind: 'row';
  place: string;
  /** Undefined where the file has no such column. */
  cells: Partial<Record<Field, string>>;
  /** Undefined if its cell is empty or holds no date. */
  date?: Date;
  end?: Date;
}

/** Goes through the file twice, so that one which is ambiguous or cut short is refused before its first row. */
export async function* readTable<Field extends string>(
  file: SourceFile,
  layout: Layout<Field>,
  options: ReadingOptions,
): AsyncIterable<Row<Field> | Skipped> {
  const header = await findHeader(file, layout);
  if (!header)
    throw new OperatorError(t('{path} has no header that names its columns.', { path: file.path }));
  refuseDoubledColumns(file, header);
  const { dateField, endField } = layout;
  const dateOrder = await settleDateOrder(
    file,
    header,
    endField ? [dateField, endField] : [dateField],
    options,
  );
  const width = header.names.length;

  for await (const { line, cells: values } of readRecords(file, header)) {
    const place = t('{path}, line {line}', { path: file.path, line });
    if (values.slice(width).some(Boolean)) {
      yield leftOut(
        place,
        layout.counted,
        t('it has {count} cells, and the header has {width}', { count: values.length, width }),
      );
      continue;
    }
    const cells: Row<Field>['cells'] = {};
    for (const [field, position] of header.positions) cells[field] = values[position] ?? '';
    const dateIn = (field?: Field): Date | undefined =>
      field && cells[field] ? readDate(cells[field], { ...options, dateOrder }) : undefined;
    yield { kind: 'row', place, cells, date: dateIn(dateField), end: dateIn(endField) };
  }
}

function refuseDoubledColumns(file: SourceFile, { names, positions, line }: Header<string>): void {
  const bare = names.map(bareName);
  const doubled = [...positions.values()].find(
    (position) => bare.lastIndexOf(bare[position] ?? '') > position,
  );
  if (doubled === undefined) return;
  throw new OperatorError(
    t('{path}, line {line}: two columns are named "{name}". Rename one.', {
      path: file.path,
      line,
      name: names[doubled] ?? '',
    }),
  );
}

async function settleDateOrder(
  file: SourceFile,
  header: Header<string>,
  dateFields: string[],
  { dateOrder }: ReadingOptions,
): Promise<ReadingOptions['dateOrder']> {
  const examples: Partial<Record<'dmy' | 'mdy' | 'either', string>> = {};
  for await (const { line, cells } of readRecords(file, header)) {
    for (const field of dateFields) {
      const text = cells[header.positions.get(field) ?? -1] ?? '';
      const shown = orderShownBy(text);
      // 1.2.2024 says nothing about a 1/2/2024 that somebody else typed.
      if (shown && !/^\d+\./.test(text)) examples[shown] ??= t('line {line}: "{text}"', { line, text });
    }
  }
  if (examples.dmy && !examples.mdy) return 'dmy';
  if (examples.mdy && !examples.dmy) return 'mdy';
  if (dateOrder || !examples.either) return dateOrder;
  throw new AmbiguousDate(file.path, examples.either);
}
