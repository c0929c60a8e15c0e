import { t } from '../../messages.ts';
import { fileFigure } from '../file-figure.ts';

export const audio = fileFigure('audio', ({ label, href }) =>
  t('Audio: “{label}” at {href}', { label, href }),
);
