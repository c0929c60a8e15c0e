import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { Children, type ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { IconButton } from './button.tsx';
import type { CarouselState } from './use-carousel.ts';
import { useHydrated } from './use-hydrated.ts';

interface CarouselProps {
  carousel: CarouselState;
  label: string;
  /** Sets how many show at once, as in 'md:basis-1/2 lg:basis-1/3'. */
  slideClassName?: string;
  className?: string;
  children: ReactNode;
}

/** Each child is a slide, 30 px from the next. Without scripts they scroll and snap. */
export function Carousel({
  carousel: { attach, isReady },
  label,
  slideClassName,
  className,
  children,
}: CarouselProps): ReactNode {
  const count = Children.count(children);
  return (
    <div
      ref={attach}
      role="group"
      aria-roledescription="carousel"
      aria-label={label}
      className={clsx(
        '-mx-1 px-1',
        isReady
          ? 'overflow-hidden'
          : 'snap-x snap-mandatory overflow-x-auto [scrollbar-width:none] noscript:[scrollbar-width:thin]',
        className,
      )}
    >
      <div className={clsx('-mx-[15px] flex h-full', isReady && 'touch-pan-y touch-pinch-zoom')}>
        {Children.map(children, (slide, index) => (
          <div
            role="group"
            aria-roledescription="slide"
            aria-label={`${index + 1} of ${count}`}
            className={clsx(
              'relative min-w-0 shrink-0 basis-full snap-center px-[15px] py-1',
              slideClassName,
            )}
          >
            {slide}
          </div>
        ))}
      </div>
    </div>
  );
}

interface ControlsProps {
  carousel: CarouselState;
  /** The number of slides, for the fraction that the server's HTML shows. */
  slides: number;
  previousLabel?: string;
  nextLabel?: string;
  className?: string;
}

/** Previous, the place as a fraction, next, and pause for a carousel that moves by itself. */
export function CarouselControls({
  carousel,
  slides,
  previousLabel = t('Previous Slide'),
  nextLabel = t('Next Slide'),
  className,
}: ControlsProps): ReactNode {
  const { isReady, index, playback } = carousel;
  const isHydrated = useHydrated();
  const count = isReady ? carousel.count : slides;
  if (count <= 1) return null;
  return (
    <div className={clsx('needs-script flex items-center', className)}>
      {playback && (
        <IconButton
          label={playback.isPaused ? t('Play') : t('Pause')}
          className="mr-2"
          onClick={playback.toggle}
        >
          {playback.isPaused ? <Play size={16} /> : <Pause size={16} />}
        </IconButton>
      )}
      <IconButton
        label={previousLabel}
        disabled={!isHydrated}
        className="border-rule"
        onClick={carousel.previous}
      >
        <ChevronLeft size={18} />
      </IconButton>
      <span
        aria-live={playback?.isPaused === false ? 'off' : 'polite'}
        className="small-print min-w-12 text-center tabular-nums"
      >
        {`${index + 1} / ${count}`}
      </span>
      <IconButton label={nextLabel} disabled={!isHydrated} className="border-rule" onClick={carousel.next}>
        <ChevronRight size={18} />
      </IconButton>
    </div>
  );
}
