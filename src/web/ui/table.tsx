import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  /** Names the row: it may wrap anywhere, and on a phone it stands first, without a label. */
  isMain?: boolean;
  /** Holds a button that names itself: on a phone these share the last line, without labels. */
  isAction?: boolean;
  className?: string;
}

interface TableProps<Row> {
  /** For screen readers. */
  caption: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
}

/** A data table that becomes a list of labelled lines on a phone. */
export function Table<Row>({ caption, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  return (
    <table className="data-table">
      <caption className="sr-only">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ header, className }) => (
            <th key={header} scope="col" className={className}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={rowKey(row)}>
            {columns.map(({ header, cell, isMain, isAction, className }) => (
              <td
                key={header}
                data-label={header}
                data-main={isMain || undefined}
                data-action={isAction || undefined}
                className={className}
              >
                <div>{cell(row, index)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
