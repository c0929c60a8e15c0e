export interface CsvColumn<Row> {
  header: string;
  cell: (row: Row) => string | number | null;
}

/** Without it, Excel reads the file in the computer's legacy encoding. */
const byteOrderMark = '\uFEFF';
/** Spreadsheets skip leading space, and some take the full-width signs for the plain ones. */
const formulaStart = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/u;

/** RFC 4180, for spreadsheets: numbers stay numbers, and text never becomes a formula. */
export function writeCsv<Row>(columns: CsvColumn<Row>[], rows: readonly Row[]): string {
  return byteOrderMark + lineOf(columns.map(({ header }) => header)) + moreCsv(columns, rows);
}

/** Further rows, for a file that is written in pieces. */
export function moreCsv<Row>(columns: CsvColumn<Row>[], rows: readonly Row[]): string {
  return rows.map((row) => lineOf(columns.map(({ cell }) => cell(row)))).join('');
}

function lineOf(cells: (string | number | null)[]): string {
  return `${cells.map(fieldOf).join(',')}\r\n`;
}

function fieldOf(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  // Where the list separator is a semicolon, Excel starts a new cell after one, whatever the quotes say.
  const parts = value.split(';').map((part) => (formulaStart.test(part) ? `'${part}` : part));
  return `"${parts.join(';').replaceAll('"', '""')}"`;
}
