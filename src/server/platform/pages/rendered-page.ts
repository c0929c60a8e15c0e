import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface RenderedPage {
  status: number;
  headers: Record<string, string>;
  etag: string;
  wasSent?: boolean;
  /** Each encoding is made when it is asked for. */
  bodies: { identity: Buffer; br?: Buffer; gzip?: Buffer };
}

const efforts = { hasty: { br: 1, gzip: 1 }, thorough: { br: 4, gzip: 6 } };

export function packPage(status: number, headers: Record<string, string>, body: Buffer): RenderedPage {
  const etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`;
  return { status, headers, etag, bodies: { identity: body } };
}

export function bodyIn({ bodies }: RenderedPage, encoding: Encoding): Buffer {
  // Copied, since a small result of zlib keeps its whole working buffer alive.
  return (bodies[encoding] ??= Buffer.from(compress(bodies.identity, encoding, 'thorough')));
}

/** Most pages of an archive are sent only once, so care is saved for a page's second reader. */
export function nextBodyIn(page: RenderedPage, encoding: Encoding): Buffer {
  if (page.wasSent) return bodyIn(page, encoding);
  page.wasSent = true;
  return compress(page.bodies.identity, encoding, 'hasty');
}

/** Not in the thread pool, where a page would wait behind passwords and pictures. */
function compress(body: Buffer, encoding: Encoding, effort: keyof typeof efforts): Buffer {
  if (encoding === 'identity') return body;
  const level = efforts[effort][encoding];
  if (encoding === 'gzip') return gzipSync(body, { level });
  const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = constants;
  return brotliCompressSync(body, { params: { [BROTLI_PARAM_QUALITY]: level, [BROTLI_PARAM_LGWIN]: 18 } });
}

/** With room for the compressed copies and the headers. */
export function sizeOf({ bodies }: RenderedPage): number {
  return Math.ceil(bodies.identity.length * 1.5) + 4_000;
}

/** Browsers send few different headers, and parsing one costs as much as finding a cached page. */
const chosenEncodings = new LRUCache<string, Encoding>({
  max: 50,
  memoMethod(header) {
    const accepted = new Negotiator({ headers: { 'accept-encoding': header } }).encodings(['br', 'gzip']);
    return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
  },
});

export function chooseEncoding(header = ''): Encoding {
  return chosenEncodings.memo(header);
}
