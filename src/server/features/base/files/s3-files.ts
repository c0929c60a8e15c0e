import { createHash } from 'node:crypto';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { sizeInId } from '#contract/files.ts';
import {
  mostTries,
  pauseAfter,
  refusal,
  type StoreAnswer,
} from '#server/features/base/pictures/ask-store.ts';
import { StoreFailure } from '#server/features/base/pictures/picture-store.ts';
import { codeIn, mayRepeat, type S3Store } from '#server/features/base/pictures/s3-store.ts';
import { errorCode } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { FileStore } from './file-store.ts';
import { piecesOf, type ReceivedFile } from './receive-file.ts';

interface Asking {
  method: 'GET' | 'PUT' | 'DELETE';
  id: string;
  headers?: Record<string, string>;
  file?: ReceivedFile;
}

const hashOfNothing = createHash('sha256').digest('hex');

/** Keeps `files/ID`. A large file takes long, so the time limit is on a silence and not on the whole. */
export function createS3Files(bucket: S3Store, { services, clientTimeoutMs }: Settings): FileStore {
  /** Not by `fetch`, which holds on to a body that it has sent, in case of a redirect. */
  async function send({ method, id, headers, file }: Asking): Promise<IncomingMessage> {
    const signed = await bucket.sign(`files/${id}`, {
      method,
      headers: { ...headers, 'x-amz-content-sha256': file?.sha256 ?? hashOfNothing },
    });
    const request = (signed.url.startsWith('https:') ? https : http).request(signed.url, {
      method,
      headers: { ...Object.fromEntries(signed.headers), ...(file && { 'content-length': file.size }) },
      timeout: services.timeoutMs,
    });
    return new Promise((resolve, reject) => {
      request.on('timeout', () => request.destroy(Object.assign(new Error(), { code: 'ETIMEDOUT' })));
      request.on('error', reject).on('response', (response) => {
        // From here on a slow reader can be the cause of a silence.
        request.setTimeout(services.timeoutMs + clientTimeoutMs);
        resolve(response);
      });
      if (file) pipeline(piecesOf(file), request, () => undefined);
      else request.end();
    });
  }

  /** A download is left unread. */
  async function askOnce(asking: Asking): Promise<StoreAnswer & { response: IncomingMessage }> {
    const response = await send(asking);
    const status = response.statusCode ?? 0;
    const bytes = asking.method === 'GET' && status < 300 ? Buffer.alloc(0) : await buffer(response);
    const headers = new Headers({ 'retry-after': response.headers['retry-after'] ?? '' });
    return { status, headers, bytes, response };
  }

  /** Undefined when the bucket has no such file. */
  async function ask(asking: Asking, tries = 1): Promise<IncomingMessage | undefined> {
    let cause: string | undefined;
    const answer = await askOnce(asking).catch((error: unknown) => void (cause = errorCode(error)));
    const pauseMs = pauseAfter(tries, answer);
    if (tries < mostTries && cause !== 'ETIMEDOUT' && pauseMs < services.timeoutMs && mayRepeat(answer)) {
      await wait(pauseMs);
      return ask(asking, tries + 1);
    }
    // verbatim: a failure's reason is for the log
    if (!answer) throw new StoreFailure(`S3 could not be reached (${cause}).`, 503, 'file-store');
    const { status, bytes, response } = answer;
    // A proxy's or a console's page can come with a 200 too.
    if (status < 300 && bytes.length === 0) return response;
    const code = codeIn(bytes);
    if (status === 404 && !asking.file && code !== 'NoSuchBucket') return undefined;
    if (code === 'AccessDenied' && asking.method === 'GET' && (await bucket.mayRead())) return undefined;
    throw refusal('S3', status, code, 'file-store');
  }

  return {
    name: 's3',
    async put(id, file) {
      await ask({ method: 'PUT', id, file });
    },

    async read(id, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      const response = await ask({ method: 'GET', id, headers });
      const length = range ? range.end - range.start + 1 : sizeInId(id);
      // A bucket always states the length, and a proxy's own page may not.
      if (!response || Number(response.headers['content-length']) === length) return response;
      response.destroy();
      // verbatim: for the log
      throw new StoreFailure('S3 answered with something other than the file.', 502, 'file-store');
    },

    async remove(id) {
      await ask({ method: 'DELETE', id });
    },
  };
}
