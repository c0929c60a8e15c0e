import type { FastifyReply, FastifyRequest } from 'fastify';
import { formatNamed } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { notFound, Problem } from '#server/platform/http/problem.ts';
import type { ByteRange, FileRow, FileStore } from './file-store.ts';

/** For somebody who may open the file. A player ignores `attachment`; a tab saves the file and runs nothing. */
export async function sendFile(
  reply: FastifyReply,
  store: FileStore,
  file: FileRow,
  isPublic: boolean,
): Promise<FastifyReply> {
  const { request } = reply;
  const validators = { etag: `"${file.id}"`, 'last-modified': new Date(file.createdAt).toUTCString() };
  // A cache must ask each time, since a story can be locked or taken down at any moment.
  const caching = { ...validators, 'cache-control': isPublic ? 'public, no-cache' : 'private, no-store' };
  if (isKnown(request, validators)) return reply.code(304).headers(caching).send();

  const { range: asked, 'if-range': basis } = request.headers;
  const isSameFile = !basis || Object.values(validators).includes(String(basis));
  const range = isSameFile ? rangeOf(asked, file.size) : undefined;
  if (range && range.start > range.end) {
    reply.header('content-range', `bytes */${file.size}`);
    throw new Problem(416, t('The file has only {size, number} bytes.', { size: file.size }));
  }
  const content = request.method === 'HEAD' ? undefined : await store.read(file.id, range);
  if (!content && request.method !== 'HEAD') throw notFound('file');
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  // verbatim: HTTP
  const headers = {
    ...caching,
    'accept-ranges': 'bytes',
    'content-length': range ? range.end - range.start + 1 : file.size,
    'content-type': formatNamed(file.address)?.type,
    'content-disposition': `attachment; filename*=UTF-8''${encodedName(file.name)}`,
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
    ...(!isPublic && { 'cross-origin-resource-policy': 'same-origin', 'x-robots-tag': 'noindex' }),
  };
  return reply.headers(headers).send(content);
}

function isKnown(
  { headers }: FastifyRequest,
  validators: { etag: string; 'last-modified': string },
): boolean {
  const tags = headers['if-none-match'];
  if (tags) return tags === '*' || tags.includes(validators.etag);
  return Date.parse(headers['if-modified-since'] ?? '') >= Date.parse(validators['last-modified']);
}

/** One that lies past the end starts after it ends. Several ranges, or a senseless one, get the whole file. */
function rangeOf(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? '') ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) };
}

function encodedName(name: string): string {
  return encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}
