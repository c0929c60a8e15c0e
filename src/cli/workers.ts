import cluster from 'node:cluster';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Log } from '#server/platform/log.ts';
import { onStopSignal } from './listening.ts';

const restartMs = 1_000;

/**
 * Runs this same command in `count` processes that share the port, and resolves when all are listening.
 * They share nothing else but the database.
 */
export function startWorkers(count: number, port: number, log: Log): Promise<void> {
  // The last flag wins, and port 0 has become a real one by now.
  cluster.setupPrimary({ args: [...process.argv.slice(2), '--port', String(port)] });
  const living = new Set<number>();
  let listening = 0;
  let state: 'starting' | 'serving' | 'stopping' = 'starting';

  function fork(): void {
    if (state === 'stopping') return;
    // Unheard, a message to a worker that has just died would end this process, and with it the others.
    const worker = cluster.fork().on('error', (error) => log.warn({ err: error }, 'A worker did not answer'));
    living.add(worker.id);
  }

  function stopAll(): void {
    state = 'stopping';
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill('SIGTERM');
  }

  onStopSignal(stopAll);
  return new Promise((resolve, reject) => {
    cluster.on('listening', () => {
      if (state !== 'starting' || ++listening < count) return;
      state = 'serving';
      resolve();
    });
    cluster.on('exit', ({ id, process: { pid } }, code, signal) => {
      living.delete(id);
      if (state === 'starting') {
        stopAll();
        reject(new OperatorError('A worker could not start.'));
      } else if (state === 'serving') {
        log.error({ worker: pid, code, signal }, 'A worker ended, and is replaced');
        setTimeout(fork, restartMs);
      } else {
        if (code) process.exitCode = 1;
        if (living.size === 0) process.exit();
      }
    });
    for (let started = 0; started < count; started++) fork();
  });
}
