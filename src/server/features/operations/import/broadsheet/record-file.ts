import { t } from '#contract/messages.ts';
import { linesOf } from '#server/platform/lines.ts';
import { headOf, readText } from '../read-text.ts';
import type { SourceFile } from '../source.ts';
import { streamJson } from '../stream-json.ts';

export interface WrittenRecord {
  place: string;
  /** Undefined for a line that is not JSON. */
  value: unknown;
}

/** The records of one of an export's files, also after an editor or `jq` has indented them or made them a list. */
export async function* recordsIn(file: SourceFile): AsyncGenerator<WrittenRecord> {
  const head = await headOf(file);
  if (/^\s*\[\s*[{\]]/.test(head)) yield* numbered(file, '$.*');
  else if (/^\s*\{\s*\n/.test(head)) yield* numbered(file, '$');
  else yield* byLine(file);
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A damaged line costs only its own record. */
async function* byLine(file: SourceFile): AsyncGenerator<WrittenRecord> {
  let line = 0;
  for await (const bytes of linesOf(asUtf8(file), file.path)) {
    const json = bytes.toString().trim();
    line++;
    if (json !== '')
      yield { place: t('{path}, line {line}', { path: file.path, line }), value: parseJson(json) };
  }
}

async function* numbered(file: SourceFile, path: string): AsyncGenerator<WrittenRecord> {
  let count = 0;
  for await (const { value } of streamJson(file, [path]))
    yield { place: t('{path}, record {count}', { path: file.path, count: ++count }), value };
}

async function* asUtf8(file: SourceFile): AsyncGenerator<Buffer> {
  for await (const piece of readText(file)) yield Buffer.from(piece);
}
