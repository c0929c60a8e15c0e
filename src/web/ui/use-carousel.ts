import startEmbla, { type EmblaCarouselType } from 'embla-carousel';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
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
  const engine = useRef<() => EmblaCarouselType>(undefined);
  const [place, setPlace] = useState({ index: 0, count: slides });
  const [isPaused, setPaused] = useState(false);
  const isStill = useReducedMotion();

  useLayoutEffect(() => {
    const viewport = document.getElementById(carousel);
    if (!viewport) return;
    let embla: EmblaCarouselType | undefined;
    const follow = (api: EmblaCarouselType): void =>
      setPlace({ index: api.selectedScrollSnap(), count: api.scrollSnapList().length });
    engine.current = () => {
      if (embla) return embla;
      viewport.onscroll = null;
      embla = takeOver(viewport, align);
      embla.on('select', follow).on('reInit', follow);
      follow(embla);
      return embla;
    };
    // A swipe may be what woke this script, and taking over would cut it short. That waits for a button.
    if (matchMedia('(pointer: coarse)').matches) {
      const followSwipe = (): void => setPlace({ index: swipedTo(viewport), count: slides });
      viewport.onscroll = followSwipe;
      followSwipe();
    } else engine.current();
    return () => embla?.destroy();
  }, [carousel, align, slides]);

  const canPlay = intervalMs !== undefined && !isStill;
  useEffect(() => {
    if (!canPlay || isPaused) return;
    const timer = setInterval(() => {
      const embla = engine.current?.();
      if (embla && !document.hidden && !embla.rootNode().matches(':hover, :focus-within'))
        step(embla, 1, false);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [canPlay, isPaused, intervalMs]);

  return {
    ...place,
    move: (by) => engine.current && step(engine.current(), by, isStill),
    playback: canPlay ? { isPaused, toggle: () => setPaused(!isPaused) } : undefined,
  };
}

/** Goes on from the slide that the reader has already swiped to. */
function takeOver(viewport: HTMLElement, align: CarouselOptions['align']): EmblaCarouselType {
  const startIndex = swipedTo(viewport);
  viewport.dataset.driven = '';
  viewport.scrollTo({ left: 0 });
  return startEmbla(viewport, { align, loop: true, startIndex, direction: currentLanguage().direction });
}

function swipedTo(viewport: HTMLElement): number {
  const slideWidth = viewport.firstElementChild?.firstElementChild?.clientWidth || Infinity;
  return Math.round(Math.abs(viewport.scrollLeft) / slideWidth);
}

/** Wraps round even where there are too few slides for Embla to loop. */
function step(embla: EmblaCarouselType, by: 1 | -1, jump: boolean): void {
  if (by === 1 && embla.canScrollNext()) embla.scrollNext(jump);
  else if (by === -1 && embla.canScrollPrev()) embla.scrollPrev(jump);
  else embla.scrollTo(by === 1 ? 0 : embla.scrollSnapList().length - 1, jump);
}
