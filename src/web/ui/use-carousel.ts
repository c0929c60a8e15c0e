import startEmbla, { type EmblaCarouselType } from 'embla-carousel';
import { useEffect, useLayoutEffect, useState } from 'react';
import { currentLanguage } from '#contract/language.ts';
import { useReducedMotion } from './use-media-query.ts';

export interface CarouselOptions {
  /** The id of the `Carousel`. */
  carousel: string;
  slides: number;
  align?: 'start' | 'center';
  /** Moves on by itself at this interval, unless paused, in use, or the reader wants less motion. */
  intervalMs?: number;
}

interface CarouselState {
  index: number;
  /** The number of stops. */
  count: number;
  move: (by: 1 | -1) => void;
  /** Undefined for a carousel that never moves by itself. */
  playback: { isPaused: boolean; toggle: () => void } | undefined;
}

/** Drives slides that the server rendered, and that no React root owns. */
export function useCarousel({
  carousel,
  slides,
  align = 'start',
  intervalMs,
}: CarouselOptions): CarouselState {
  const [embla, setEmbla] = useState<EmblaCarouselType>();
  const [place, setPlace] = useState({ index: 0, count: slides });
  const [isPaused, setPaused] = useState(false);
  const isStill = useReducedMotion();

  useLayoutEffect(() => {
    const viewport = document.getElementById(carousel);
    if (!viewport) return;
    const started = takeOver(viewport, align);
    const follow = (): void =>
      setPlace({ index: started.selectedScrollSnap(), count: started.scrollSnapList().length });
    started.on('select', follow).on('reInit', follow);
    follow();
    setEmbla(started);
    return started.destroy;
  }, [carousel, align]);

  const canPlay = intervalMs !== undefined && !isStill;
  useEffect(() => {
    if (!embla || !canPlay || isPaused) return;
    const timer = setInterval(() => {
      if (!document.hidden && !embla.rootNode().matches(':hover, :focus-within')) step(embla, 1, false);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [embla, canPlay, isPaused, intervalMs]);

  return {
    ...place,
    move: (by) => embla && step(embla, by, isStill),
    playback: canPlay ? { isPaused, toggle: () => setPaused(!isPaused) } : undefined,
  };
}

/** Goes on from the slide that the reader has already swiped to. */
function takeOver(viewport: HTMLElement, align: CarouselOptions['align']): EmblaCarouselType {
  const slideWidth = viewport.firstElementChild?.firstElementChild?.clientWidth || Infinity;
  const startIndex = Math.round(Math.abs(viewport.scrollLeft) / slideWidth);
  viewport.dataset.driven = '';
  viewport.scrollTo({ left: 0 });
  return startEmbla(viewport, { align, loop: true, startIndex, direction: currentLanguage().direction });
}

/** Wraps round even where there are too few slides for Embla to loop. */
function step(embla: EmblaCarouselType, by: 1 | -1, jump: boolean): void {
  if (by === 1 && embla.canScrollNext()) embla.scrollNext(jump);
  else if (by === -1 && embla.canScrollPrev()) embla.scrollPrev(jump);
  else embla.scrollTo(by === 1 ? 0 : embla.scrollSnapList().length - 1, jump);
}
