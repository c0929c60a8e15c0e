// A program of its own: converts the picture on its standard input. Its arguments are the task, the bytes of memory allowed and, for a crop, its JSON.
import { once } from 'node:events';
import { fstatSync, readFileSync, readSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { type Cutting, tasks, type Tasks } from './convert-picture.ts';

// In a thread, since a decoder may block this one. Only a kill stops a decoder at once.
const watchMemory = `
  const { parentPort, workerData: allowed } = require('node:worker_threads');
  const most = process.memoryUsage.rss() + allowed;
  setInterval(() => process.memoryUsage.rss() > most && process.kill(process.pid, 'SIGKILL'), 2);
  parentPort.postMessage('watching');`;

const [task, memoryBytes, cutting] = process.argv.slice(2) as [keyof Tasks, string, string?];
const watch = new Worker(watchMemory, { eval: true, workerData: Number(memoryBytes) });
await once(watch, 'message');
const outcome = await tasks[task](readInput(), cutting ? (JSON.parse(cutting) as Cutting) : undefined);
process.send?.(outcome, () => process.exit());

/** A file is read by position, since an earlier try may have left it at its end. */
function readInput(): Buffer {
  const input = fstatSync(0);
  if (!input.isFile()) return readFileSync(0);
  const bytes = Buffer.allocUnsafe(input.size);
  return bytes.subarray(0, readSync(0, bytes, 0, input.size, 0));
}
