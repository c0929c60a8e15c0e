import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface RenderedPage {
  status: number;
  headers: Record<string, string>;
  etag: string;
  /** Each encoding is made when it is first asked for. */
  bodies: { identity: Buffer; br?: Buffer; gzip?: Buffer };
}

const quickBrotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

export function packPage(status: number, headers: Record<string, string>, body: Buffer): RenderedPage {
  const etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`;
  return { status, headers, etag, bodies: { identity: body } };
}

/** Not in the thread pool, where a page would wait behind passwords and pictures. */
export function bodyIn({ bodies }: RenderedPage, encoding: Encoding): Buffer {
  const { identity } = bodies;
  // Copied, since a small result of zlib keeps its whole working buffer alive.
  return (bodies[encoding] ??= Buffer.from(
    encoding === 'br' ? brotliCompressSync(identity, quickBrotli) : gzipSync(identity),
  ));
}

/** With room for the compressed copies and the headers. */
export function sizeOf({ bodies }: RenderedPage): number {
  return Math.ceil(bodies.identity.length * 1.5) + 4_000;
}

export function chooseEncoding(accepted = ''): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}
