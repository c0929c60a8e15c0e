import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';

export interface RenderedPage {
  status: number;
  headers: Record<string, string>;
  etag: string;
  bodies: Record<Encoding, Buffer>;
}

const quickBrotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

export async function packPage(
  status: number,
  headers: Record<string, string>,
  body: Buffer,
): Promise<RenderedPage> {
  const [br, zipped] = await Promise.all([
    promisify(brotliCompress)(body, quickBrotli),
    promisify(gzip)(body),
  ]);
  const etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`;
  return { status, headers, etag, bodies: { br, gzip: zipped, identity: body } };
}

export function sizeOf({ bodies }: RenderedPage): number {
  // A small result of zlib keeps its whole working buffer alive.
  const overhead = 2_000;
  return Object.values(bodies).reduce((sum, { buffer }) => sum + buffer.byteLength, overhead);
}

export function chooseEncoding(accepted = ''): Encoding {
  if (/\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/.test(accepted) ? 'gzip' : 'identity';
}
