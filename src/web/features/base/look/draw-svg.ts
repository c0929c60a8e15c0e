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

async function onCanvas(markup: string): Promise<OffscreenCanvas> {
  const root = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  const box = boxOf(root);
  const [, , across = 0, down = 0] = box;
  const scale = longerSide / Math.max(across, down);
  const canvas = new OffscreenCanvas(Math.round(across * scale), Math.round(down * scale));
  root.setAttribute('viewBox', box.join(' '));
  root.setAttribute('width', String(canvas.width));
  root.setAttribute('height', String(canvas.height));

  const picture = new Image();
  picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await picture.decode();
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Throws for what is no SVG, or states no size. */
function boxOf(root: Element): number[] {
  // verbatim: for programmers
  if (root.querySelector('parsererror')) throw new Error('The markup is not well-formed.');
  const { viewBox, width, height } = root as SVGSVGElement;
  if (!root.hasAttribute('viewBox')) return [0, 0, width.baseVal.value, height.baseVal.value];
  const box = viewBox.baseVal;
  return [box.x, box.y, box.width, box.height];
}
