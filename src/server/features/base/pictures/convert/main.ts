// A program of its own: converts the picture on its standard input. Its arguments are the task and the bytes of memory allowed.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { tasks, type Tasks } from './convert-picture.ts';

// In a thread, since a decoder may block this one. Only a kill stops a decoder at once.
const watchMemory = `
  const { parentPort, workerData: allowed } = require('node:worker_threads');
  const most = process.memoryUsage.rss() + allowed;
  setInterval(() => process.memoryUsage.rss() > most && process.kill(process.pid, 'SIGKILL'), 2);
  parentPort.postMessage('watching');`;

const [task, memoryBytes] = process.argv.slice(2) as [keyof Tasks, string];
const watch = new Worker(watchMemory, { eval: true, workerData: Number(memoryBytes) });
await once(watch, 'message');
const outcome = await tasks[task](readFileSync(0));
process.send?.(outcome, () => process.exit());
