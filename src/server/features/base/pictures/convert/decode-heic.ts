import { createRequire } from 'node:module';
import sharp, { type Sharp } from 'sharp';

interface Plane {
  width: number;
  height: number;
  stride: number;
  data: Uint8Array;
}

interface Libheif {
  HeifDecoder: new () => { decode: (file: Buffer) => { handle: unknown }[] };
  heif_js_decode_image2: (
    handle: unknown,
    space: unknown,
    chroma: unknown,
  ) => Promise<{ channels?: Plane[] }>;
  heif_colorspace: Record<string, unknown>;
  heif_chroma: Record<string, unknown>;
}

/**
 * sharp ships without an HEVC decoder. This one blocks for seconds and frees nothing, so it is for a process
 * that ends with the picture. sharp reads the pixels where they lie: a copy would not leave room for a phone's photo.
 */
export async function decodeHeic(file: Buffer, hasAlpha: boolean): Promise<Sharp> {
  const libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle') as Libheif;
  const [picture] = new libheif.HeifDecoder().decode(file);
  const decoded = await libheif.heif_js_decode_image2(
    picture?.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma[hasAlpha ? 'heif_chroma_interleaved_RGBA' : 'heif_chroma_interleaved_RGB'],
  );
  const plane = decoded.channels?.[0];
  if (!plane) throw new Error('The HEIC decoder gave no picture');

  const { width, height, stride, data } = plane;
  const channels = hasAlpha ? 4 : 3;
  const rowBytes = width * channels;
  for (let row = 1; row < height; row++)
    data.copyWithin(row * rowBytes, row * stride, row * stride + rowBytes);
  return sharp(data.subarray(0, height * rowBytes), { raw: { width, height, channels } });
}
