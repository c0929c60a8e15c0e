import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

interface Pixels {
  width: number;
  height: number;
  /** RGBA. */
  data: Uint8ClampedArray;
}

const decoder = `
  const { parentPort, workerData } = require('node:worker_threads');
  require(workerData.library)({ buffer: workerData.file }).then(({ width, height, data }) =>
    parentPort.postMessage({ width, height, data }, [data.buffer]),
  );`;

const longestMs = 60_000;

/** sharp ships without an HEVC decoder. This one blocks for seconds, so it runs in a thread that ends with it. */
export async function decodeHeic(file: Buffer): Promise<Pixels> {
  const library = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(decoder, {
    eval: true,
    execArgv: [],
    stdout: true,
    workerData: { library, file },
  });
  const deadline = setTimeout(() => void worker.terminate(), longestMs);
  try {
    return await new Promise<Pixels>((resolve, reject) => {
      worker.once('message', resolve).once('error', reject);
      worker.once('exit', () => reject(new Error('The HEIC decoder gave no picture')));
    });
  } finally {
    clearTimeout(deadline);
    await worker.terminate();
  }
}
