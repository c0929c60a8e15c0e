import { t } from '../../messages.ts';
import { fileFigure } from '../file-figure.ts';

export const documentFile = fileFigure('document', ({ label, href }) =>
  t('Document: “{label}” at {href}', { label, href }),
);
