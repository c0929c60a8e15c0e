import { t } from '#contract/messages.ts';

/** Sharp on any screen, and not so wide that it is kept as a panorama. */
const longerSide = 1600;

/**
 * Turns an SVG into a PNG. As a picture, a browser runs none of its scripts and fetches nothing for it,
 * and only the pixels go on, so neither the server nor a reader ever gets the markup.
 */
export async function drawSvg(file: File): Promise<File> {
  try {
    const canvas = await onCanvas(await file.text());
    const png = await canvas.convertToBlob({ type: 'image/png' });
    return new File([png], file.name.replace(/\.svg$/i, '.png'), { type: png.type });
  } catch (cause) {
    throw new Error(t('This SVG cannot be drawn. Export it again, or use a PNG.'), { cause });
  }
}

/** The markup is never parsed here: even a document that is not shown would try its event handlers. */
async function onCanvas(markup: string): Promise<OffscreenCanvas> {
  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await picture.decode();
  const ratio = ratioOf(picture);
  const [width, height] = ratio > 1 ? [longerSide, longerSide / ratio] : [longerSide * ratio, longerSide];
  const canvas = new OffscreenCanvas(Math.round(width), Math.round(height));
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** An SVG with only a `viewBox` has no natural size, but is laid out in its shape. */
function ratioOf(picture: HTMLImageElement): number {
  Object.assign(picture.style, { position: 'fixed', width: `${longerSide}px`, maxWidth: 'none' });
  document.body.append(picture);
  const { width, height } = picture.getBoundingClientRect();
  picture.remove();
  return width / height;
}
