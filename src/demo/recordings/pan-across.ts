import sharp from 'sharp';

const [width, height] = [640, 360];
const frameCount = 48;
const frameMs = 80;
const pixelsPerFrame = 2;

/** The names of Matroska's elements. */
const ids = {
  header: '1a45dfa3',
  docType: '4282',
  segment: '18538067',
  info: '1549a966',
  timestampScale: '2ad7b1',
  duration: '4489',
  tracks: '1654ae6b',
  track: 'ae',
  trackNumber: 'd7',
  trackType: '83',
  codec: '86',
  video: 'e0',
  width: 'b0',
  height: 'ba',
  cluster: '1f43b675',
  timestamp: 'e7',
  block: 'a3',
};

/** A slow pan across a drawing, as a silent WebM film. A WebP picture is one frame of its codec, VP8. */
export async function panAcross(svg: string): Promise<Buffer> {
  const { data, info } = await sharp(Buffer.from(svg))
    .resize(width + frameCount * pixelsPerFrame, height)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const clusters = Array.from({ length: frameCount }, async (_, frame) => {
    const view = sharp(data, { raw: info }).extract({ left: frame * pixelsPerFrame, top: 0, width, height });
    const still = await view.webp({ quality: 70, effort: 0 }).toBuffer();
    // Track 1, no offset in time, a key frame; then what follows the 20 bytes of WebP's own headers.
    const block = element('block', Buffer.from([0x81, 0, 0, 0x80]), still.subarray(20));
    return element('cluster', element('timestamp', frame * frameMs), block);
  });
  const duration = Buffer.alloc(4);
  duration.writeFloatBE(frameCount * frameMs);
  const picture = element('video', element('width', width), element('height', height));
  const track = element(
    'track',
    element('trackNumber', 1),
    element('trackType', 1),
    element('codec', 'V_VP8'),
    picture,
  );
  return Buffer.concat([
    element('header', element('docType', 'webm')),
    element(
      'segment',
      element('info', element('timestampScale', 1_000_000), element('duration', duration)),
      element('tracks', track),
      ...(await Promise.all(clusters)),
    ),
  ]);
}

function element(name: keyof typeof ids, ...parts: (Buffer | string | number)[]): Buffer {
  const content = Buffer.concat(
    parts.map((part) => (typeof part === 'number' ? fourBytes(part) : Buffer.from(part))),
  );
  // The set bit says that the length takes four bytes.
  return Buffer.concat([Buffer.from(ids[name], 'hex'), fourBytes(0x1000_0000 + content.length), content]);
}

function fourBytes(value: number): Buffer {
  const written = Buffer.alloc(4);
  written.writeUInt32BE(value);
  return written;
}
