import { t } from '../../messages.ts';
import { fileFigure } from '../file-figure.ts';

export const video = fileFigure('video', ({ label, href }) =>
  t('Video: “{label}” at {href}', { label, href }),
);
