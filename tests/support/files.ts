import { ok } from './client.ts';

const joined = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const hex = (digits) => Buffer.from(digits, 'hex');
const bigEndian = (number) => hex(number.toString(16).padStart(8, '0'));
const littleEndian = (number) => bigEndian(number).reverse();
const filler = (length) => Buffer.alloc(length, 0x80);
const box = (name, content) => joined(bigEndian(content.length + 8), name, content);
const oggPage = (content) => joined('OggS', Buffer.alloc(22), [1, content.length], content);

export const pdf = (words = 'Minutes') => joined(`%PDF-1.4\n% ${words}\n${' '.repeat(400)}\n%%EOF\n`);

/** Silence, at 8,000 bytes a second. A browser can play it. */
export function wav(size = 8044) {
  const format = joined('fmt ', hex('1000000001000100401f0000401f000001000800'));
  return joined(
    'RIFF',
    littleEndian(size - 8),
    'WAVE',
    format,
    'data',
    littleEndian(size - 44),
    filler(size - 44),
  );
}

/** Of each format its framing, around bytes that mean nothing. */
export const framedFiles = {
  pdf: pdf(),
  wav: wav(),
  mp3: joined(
    'ID3',
    hex('04000000000002'),
    [0, 0],
    hex('fffb9000'),
    Buffer.alloc(32),
    'Xing',
    ...[3, 1, 417].map(bigEndian),
    filler(365),
  ),
  ogg: joined(oggPage(joined('OpusHead', filler(11))), oggPage(filler(250))),
  mp4: joined(box('ftyp', joined('isom', bigEndian(0))), box('mdat', filler(400)), box('moov', filler(20))),
  webm: joined(hex('1a45dfa387428284'), 'webm', hex('185380674190'), filler(400)),
};

export function fileForm(bytes = pdf(), name = 'minutes.pdf') {
  const form = new FormData();
  form.set('file', new Blob([bytes]), name);
  return form;
}

/** Gives its address. */
export async function uploadFile(client, bytes, name) {
  return ok(await client.post('/files', fileForm(bytes, name))).url;
}

export const fileBlock = (url, kind = 'document') =>
  `<figure data-block="${kind}"><a href="${url}">The file</a></figure>`;
