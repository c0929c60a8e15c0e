import { randomId } from './random-id.ts';

const keysOfCalls = new Map<string, string>();
const keysOfFiles = new WeakMap<Blob, string>();

/**
 * A call keeps its key until it has succeeded. So pressing again after a lost answer repeats the call, and
 * pressing again after a success makes another.
 */
export function withIdempotencyKey<Result>(
  name: string,
  input: { file?: Blob } | undefined,
  send: (key: string) => Promise<Result>,
): Promise<Result> {
  return input?.file
    ? holdKey(keysOfFiles, input.file, send)
    : holdKey(keysOfCalls, JSON.stringify([name, input]), send);
}

/** For a call whose key must outlast a reload, and so is kept with its form. */
export function giveIdempotencyKey(name: string, input: object, key: string): void {
  keysOfCalls.set(JSON.stringify([name, input]), key);
}

async function holdKey<Call, Result>(
  keys: Pick<Map<Call, string>, 'get' | 'delete'> & { set: (call: Call, key: string) => unknown },
  call: Call,
  send: (key: string) => Promise<Result>,
): Promise<Result> {
  const key = keys.get(call) ?? randomId();
  keys.set(call, key);
  const result = await send(key);
  keys.delete(call);
  return result;
}
