import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { limits } from '#contract/limits.ts';
import { minute } from '#server/platform/clock.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { packageRoot } from '#server/platform/package-files.ts';
import {
  convertPicture,
  looksLikePicture,
  type PreparedPicture,
  type Refusal,
} from './convert/convert-picture.ts';

type Outcome = PreparedPicture | Refusal | 'tooHeavy';

const converter = join(packageRoot, 'dist/cli/convert-picture.js');
// glibc would keep the blocks that a decoder has freed, and they would count against the picture.
const returnFreedMemory = { MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };

const small = { bytes: 2 ** 20, pixels: 1_000_000, width: 2000 };

const refusals = {
  notAPicture: [400, 'This file is not a picture. Use a JPEG, PNG, WebP, GIF, AVIF or HEIC.'],
  damaged: [400, 'This picture is damaged or cut short, and cannot be read.'],
  tooManyPixels: [413, 'The picture is larger than the limit of 100 megapixels.'],
  tooHeavy: [
    413,
    `Opening this picture takes more than the limit of ${limits.pictureMemoryBytes / 2 ** 20} MB of memory. ` +
      'Save it as a baseline JPEG, not a progressive one, or at most 2,000 pixels on its longer side.',
  ],
} as const;

let latest: Promise<unknown> = Promise.resolve();

/**
 * Converts one picture at a time, each but the smallest in a process that is ended when it takes more than `memoryBytes`. No header
 * tells what a decoder will need, and only a process that ends gives all of it back.
 */
export async function preparePicture(
  file: Buffer | FileHandle,
  memoryBytes: number = limits.pictureMemoryBytes,
): Promise<PreparedPicture> {
  const converting = latest.then(async () => {
    const bytes = await bytesIfSmall(file);
    return bytes ? convertPicture(bytes) : convertApart(file, memoryBytes);
  });
  latest = converting.then(ignore, ignore);
  const outcome = await converting;
  if (typeof outcome !== 'string') return outcome;
  const [status, message] = refusals[outcome];
  throw invalidField('image', message, status);
}

/** Starting a process takes longer than converting such a picture, and no decoder needs much memory for it. */
async function bytesIfSmall(file: Buffer | FileHandle): Promise<Buffer | undefined> {
  const size = Buffer.isBuffer(file) ? file.length : (await file.stat()).size;
  if (size > small.bytes) return undefined;
  // By position, which leaves the file at its start for the converter.
  const bytes = Buffer.isBuffer(file) ? file : (await file.read(Buffer.alloc(size), 0, size, 0)).buffer;
  if (!looksLikePicture(bytes)) return bytes;
  const header = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!header || header.format === 'heif') return undefined;
  const { width, height, pages = 1 } = header;
  return width <= small.width && width * height * pages <= small.pixels ? bytes : undefined;
}

async function convertApart(file: Buffer | FileHandle, memoryBytes: number): Promise<Outcome> {
  const child = fork(converter, [String(memoryBytes)], {
    env: { ...process.env, ...returnFreedMemory },
    execArgv: [],
    serialization: 'advanced',
    stdio: [Buffer.isBuffer(file) ? 'pipe' : file.fd, 'ignore', 'pipe', 'ipc'],
    timeout: 2 * minute,
  });
  let outcome: Outcome | undefined;
  let complaints = '';
  child.once('message', (message) => (outcome = message as Outcome));
  child.stderr?.on('data', (text: Buffer) => (complaints = (complaints + text.toString()).slice(-2_000)));
  // A pipe that breaks is explained by how the process ended.
  child.stdin?.on('error', ignore).end(file);

  const [code, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals | null];
  if (outcome) return outcome;
  if (signal === 'SIGKILL') return 'tooHeavy';
  if (child.killed || signal === 'SIGSEGV' || signal === 'SIGABRT') return 'damaged';
  throw new Error(`The picture converter ended with ${signal ?? code}. ${complaints}`);
}

function ignore(): void {}
