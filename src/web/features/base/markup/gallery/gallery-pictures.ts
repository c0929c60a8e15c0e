import { t } from '#contract/messages.ts';
import { chooseMedia } from '#web/features/base/media/choose-media.ts';
import { notify } from '#web/ui/popups.ts';
import { figureOf } from '../figure.ts';
import type { FigureAttributes } from '../figure-view.tsx';
import { holdFile } from '../waiting-files.ts';

export interface GalleryAttributes {
  pictures: FigureAttributes[];
  caption: string;
}

/** The editor adds none beyond this. An imported gallery may have more. */
export const mostPictures = 30;

export const blankPicture: FigureAttributes = { src: '', alt: '', caption: '', credit: '', upload: null };

/** As many as find room beside those that a gallery has. */
export async function chooseFromLibrary(present: number): Promise<FigureAttributes[]> {
  return (await chooseMedia({ most: mostPictures - present })).map(figureOf);
}

/** The writer is told of those that find no room. */
export function withFiles(pictures: FigureAttributes[], files: File[]): FigureAttributes[] {
  const taken = files.slice(0, Math.max(0, mostPictures - pictures.length));
  const count = files.length - taken.length;
  if (count > 0) {
    const words = t(
      'A gallery holds {mostPictures} pictures, so {count, plural, one {the last one was} other {the last # were}} left out.',
      { mostPictures, count },
    );
    notify(words, 'error');
  }
  return [...pictures, ...taken.map((file) => ({ ...blankPicture, upload: holdFile(file) }))];
}
