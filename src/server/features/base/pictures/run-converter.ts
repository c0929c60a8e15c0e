import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { minute } from '#server/platform/clock.ts';
import { packageRoot } from '#server/platform/package-files.ts';
import { oneAtATime } from '#server/platform/turns.ts';
import type { Cutting, Refusal, Tasks } from './convert/convert-picture.ts';

type Outcome<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>> | Refusal | 'tooHeavy';

const converter = join(packageRoot, 'dist/cli/convert-picture.js');
// glibc would keep the blocks that a decoder has freed, and they would count against the picture.
const returnFreedMemory = { MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };
// On macOS and Windows, text would otherwise be drawn in installed fonts only.
const readFontFiles = { PANGOCAIRO_BACKEND: 'fontconfig' };

/** Pictures are decoded one at a time, whoever asks. */
export const decodeInTurn = oneAtATime();

/**
 * In a process that is ended when it takes more than `memoryBytes`. No header tells what a decoder will need,
 * and only a process that ends gives all of it back.
 */
export async function runConverter<Task extends keyof Tasks>(
  task: Task,
  file: Buffer | FileHandle,
  memoryBytes: number,
  cutting?: Cutting,
): Promise<Outcome<Task>> {
  const child = fork(converter, [task, String(memoryBytes), cutting ? JSON.stringify(cutting) : ''], {
    env: { ...process.env, ...returnFreedMemory, ...readFontFiles },
    execArgv: [],
    serialization: 'advanced',
    stdio: [Buffer.isBuffer(file) ? 'pipe' : file.fd, 'ignore', 'pipe', 'ipc'],
    timeout: 2 * minute,
  });
  let outcome: Outcome<Task> | undefined;
  let complaints = '';
  child.once('message', (message) => (outcome = message as Outcome<Task>));
  child.stderr?.on('data', (text: Buffer) => (complaints = (complaints + text.toString()).slice(-2_000)));
  // A pipe that breaks is explained by how the process ended.
  child.stdin?.on('error', () => undefined).end(file);

  const [code, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null];
  if (outcome) return outcome;
  if (signal === 'SIGKILL') return 'tooHeavy';
  if (child.killed || signal === 'SIGSEGV' || signal === 'SIGABRT') return 'damaged';
  throw new Error(`The picture converter ended with ${signal ?? code}. ${complaints}`);
}
