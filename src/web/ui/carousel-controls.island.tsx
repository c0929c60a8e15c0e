import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from './button.tsx';
import { island } from './island.tsx';
import { type CarouselOptions, useCarousel } from './use-carousel.ts';

interface ControlsProps extends CarouselOptions {
  previousLabel?: string;
  nextLabel?: string;
  className?: string;
}

/** Previous, the place as a fraction, next, and pause for a carousel that moves by itself. */
function CarouselControls({
  previousLabel = t('Previous Slide'),
  nextLabel = t('Next Slide'),
  className,
  ...options
}: ControlsProps): ReactNode {
  const { index, count, move, playback } = useCarousel(options);
  if (count <= 1) return null;
  return (
    <div className={clsx('needs-script flex items-center', className)}>
      {playback && (
        <IconButton
          label={playback.isPaused ? t('Play') : t('Pause')}
          className="me-2 motion-reduce:hidden"
          onClick={playback.toggle}
        >
          {playback.isPaused ? <Play size={16} /> : <Pause size={16} />}
        </IconButton>
      )}
      <IconButton label={previousLabel} className="border-rule" onClick={() => move(-1)}>
        <ChevronLeft size={18} />
      </IconButton>
      <span
        dir="ltr"
        aria-live={playback?.isPaused === false ? 'off' : 'polite'}
        className="small-print min-w-12 text-center tabular-nums"
      >
        {`${index + 1} / ${count}`}
      </span>
      <IconButton label={nextLabel} className="border-rule" onClick={() => move(1)}>
        <ChevronRight size={18} />
      </IconButton>
    </div>
  );
}

export default island('carousel-controls', CarouselControls, { wakes: 'sight' });
