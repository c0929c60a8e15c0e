import type { SourceFile } from '../source.ts';
import { streamJson } from '../stream-json.ts';

interface GhostRow {
  table: string;
  value: unknown;
}

/** The rows of an export's tables, with or without the `db` that Ghost wraps them in. */
export async function* ghostRows(file: SourceFile): AsyncIterable<GhostRow> {
  for await (const { holder, value } of streamJson(file, ['$.db.*.data.*.*', '$.data.*.*'])) {
    yield { table: holder, value };
  }
}
