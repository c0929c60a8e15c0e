import type { ReactNode } from 'react';
import type { PictureWidth } from '#contract/blocks/kinds/picture.ts';
import { msg, t } from '#contract/messages.ts';

const widths = [
  { width: null, label: msg('Column') },
  { width: 'wide', label: msg('Wide') },
  { width: 'full', label: msg('Full width') },
] as const;

interface WidthChoiceProps {
  chosen: PictureWidth | null;
  onChoose: (width: PictureWidth | null) => void;
}

export function WidthChoice({ chosen, onChoose }: WidthChoiceProps): ReactNode {
  return (
    <div role="group" aria-label={t('Picture width')} className="editor-width">
      {widths.map(({ width, label }) => (
        <button key={width} type="button" aria-pressed={width === chosen} onClick={() => onChoose(width)}>
          {t(label)}
        </button>
      ))}
    </div>
  );
}
