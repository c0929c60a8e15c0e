import type { FileFormat } from '#contract/files.ts';

/** A file that can be read at any place. Past its end there is simply less. */
export interface Bytes {
  size: number;
  at: (start: number, length: number) => Promise<Buffer>;
}

/** `other` is a file of some other format. */
export type Verdict = 'whole' | 'cutOff' | 'other';

/** Each reads only a file's framing, which says what it is and, in most formats, how long it should be. */
export const judges: Record<FileFormat['container'], (file: Bytes) => Promise<Verdict>> = {
  PDF: judgePdf,
  MP3: judgeMp3,
  MP4: judgeMp4,
  Ogg: judgeOgg,
  WAV: judgeWav,
  FLAC: async (file) => ((await textAt(file, await afterTags(file), 4)) === 'fLaC' ? 'whole' : 'other'),
  WebM: judgeWebm,
};

/** Holds the longest page that Ogg allows. */
const edgeBytes = 64 * 1024;
const mostBoxes = 10_000;

async function judgePdf(file: Bytes): Promise<Verdict> {
  if (!/^(?:\xEF\xBB\xBF)?\s*%PDF-\d/.test(await textAt(file, 0, 64))) return 'other';
  return wholeIf((await tailOf(file)).includes('%%EOF'));
}

async function judgeMp3(file: Bytes): Promise<Verdict> {
  const start = await afterTags(file);
  if (start >= file.size) return 'cutOff';
  const padded = await file.at(start, edgeBytes);
  const frame = padded.subarray(padded.findIndex((byte) => byte !== 0));
  const [sync, version = 0, rates = 0] = frame;
  // Eleven set bits, then layer II or III, and rates that exist.
  if (sync !== 0xff || version < 0xe0 || ![2, 4].includes(version & 6) || rates >= 0xf0) return 'other';
  return wholeIf(statedMp3Bytes(frame) <= file.size);
}

/** Most encoders write the length into the first frame, after the number of frames. */
function statedMp3Bytes(frame: Buffer): number {
  const mark = frame.toString('latin1', 0, 48).search(/Xing|Info/);
  const hasBoth = mark >= 0 && frame.length >= mark + 16 && (frame.readUInt32BE(mark + 4) & 3) === 3;
  return hasBoth ? frame.readUInt32BE(mark + 12) : 0;
}

/** ID3 tags state their length in four bytes of seven bits. */
async function afterTags(file: Bytes): Promise<number> {
  let start = 0;
  for (let tags = 0; tags < 10; tags++) {
    const head = await file.at(start, 10);
    if (head.toString('latin1', 0, 3) !== 'ID3' || (head[3] ?? 0) > 4) break;
    const footer = (head[5] ?? 0) & 0x10 ? 10 : 0;
    start += 10 + footer + head.subarray(6).reduce((length, byte) => length * 128 + byte, 0);
  }
  return start;
}

/** A row of boxes, each of which states its length. HEIC and AVIF pictures are such rows too. */
async function judgeMp4(file: Bytes): Promise<Verdict> {
  const opening = await textAt(file, 0, 12);
  if (!/^\0\0[^]{2}ftyp(?!hei|hev|mif|msf|avi[fs]|crx)|^[^]{4}(?:moov|mdat)|^\0{3}\cHwide/.test(opening))
    return 'other';
  let hasIndex = false;
  let start = 0;
  for (let boxes = 0; boxes < mostBoxes && start < file.size; boxes++) {
    const head = await file.at(start, 16);
    const name = head.toString('latin1', 4, 8);
    // Some phones append data of their own.
    if (!/^[a-z]{4}$/.test(name)) break;
    hasIndex ||= name === 'moov';
    const short = head.readUInt32BE(0);
    // A box without a length runs to the end. A recording that broke off has no index before it.
    if (short === 0) return wholeIf(hasIndex);
    start += short === 1 && head.length === 16 ? Number(head.readBigUInt64BE(8)) : short;
  }
  return wholeIf(start <= file.size);
}

async function judgeOgg(file: Bytes): Promise<Verdict> {
  if (!/^OggS[^]*(?:vorbis|OpusHead|FLAC)/.test(await textAt(file, 0, 64))) return 'other';
  const tail = await tailOf(file);
  const pages = [...tail.toString('latin1').matchAll(/OggS\0/g)];
  return wholeIf(pages.some(({ index }) => endOfPage(tail, index) === tail.length));
}

function endOfPage(bytes: Buffer, start: number): number {
  const table = start + 27;
  const body = table + (bytes[table - 1] ?? Infinity);
  return bytes.subarray(table, body).reduce((end, length) => end + length, body);
}

async function judgeWav(file: Bytes): Promise<Verdict> {
  const head = await file.at(0, 12);
  if (!/^RIFF[^]{4}WAVE$/.test(head.toString('latin1'))) return 'other';
  const stated = head.readUInt32LE(4);
  // A program that wrote to a pipe could not know the length, and states about the greatest.
  return wholeIf(stated <= file.size || stated >= 0x7f00_0000);
}

async function judgeWebm(file: Bytes): Promise<Verdict> {
  const head = await file.at(0, 256);
  if (!head.subarray(0, 4).equals(Buffer.from('1a45dfa3', 'hex')) || !head.includes('webm')) return 'other';
  const segment = head.indexOf('18538067', 0, 'hex');
  if (segment < 0) return 'cutOff';
  // The first set bit of a length says how many bytes it takes. All bits set means that it was not known.
  const [first = 0, ...more] = head.subarray(segment + 4);
  const width = Math.clz32(first) - 23;
  const stated = more
    .slice(0, width - 1)
    .reduce((length, byte) => length * 256 + byte, first & (0xff >> width));
  return wholeIf(stated >= 2 ** (7 * width) - 1 || segment + 4 + width + stated <= file.size);
}

function wholeIf(isWhole: boolean): Verdict {
  return isWhole ? 'whole' : 'cutOff';
}

async function textAt(file: Bytes, start: number, length: number): Promise<string> {
  return (await file.at(start, length)).toString('latin1');
}

function tailOf(file: Bytes): Promise<Buffer> {
  return file.at(Math.max(0, file.size - edgeBytes), edgeBytes);
}
