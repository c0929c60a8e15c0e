import type { EmblaCarouselType, EmblaOptionsType } from 'embla-carousel';
import { type RefCallback, useCallback, useEffect, useRef, useState } from 'react';
import { type CarouselEngine, startWhenNear } from './carousel-engine.ts';
import { useReducedMotion } from './use-media-query.ts';

interface CarouselOptions extends Pick<EmblaOptionsType, 'align' | 'loop'> {
  /** Moves on by itself at this interval, unless paused, in use, or the reader wants less motion. */
  intervalMs?: number;
}

export interface CarouselState {
  attach: RefCallback<HTMLElement>;
  /** False until Embla has loaded. Until then the slides scroll and snap natively. */
  isReady: boolean;
  index: number;
  /** The number of stops; 0 until ready. */
  count: number;
  previous: () => void;
  next: () => void;
  /** Undefined for a carousel that never moves by itself. */
  playback: { isPaused: boolean; toggle: () => void } | undefined;
}

/** The state that `Carousel` and `CarouselControls` share. */
export function useCarousel({
  align = 'start',
  loop = true,
  intervalMs,
}: CarouselOptions = {}): CarouselState {
  const [embla, setEmbla] = useState<EmblaCarouselType>();
  const [place, setPlace] = useState({ index: 0, count: 0 });
  const [isPaused, setPaused] = useState(false);
  const engine = useRef<CarouselEngine>(null);
  const isStill = useReducedMotion();

  // Kept in state, the viewport would have every slide rendered again at the end of hydration.
  const attach = useCallback(
    (viewport: HTMLElement) => {
      const follow = (api: EmblaCarouselType): void =>
        setPlace({ index: api.selectedScrollSnap(), count: api.scrollSnapList().length });
      const started = startWhenNear(viewport, { align, loop }, (api) => {
        api.on('select', follow).on('reInit', follow);
        follow(api);
        setEmbla(api);
      });
      engine.current = started;
      return started.stop;
    },
    [align, loop],
  );

  const move = (by: 1 | -1): void =>
    void engine.current?.start().then((api) => api && step(api, by, isStill));

  const canPlay = intervalMs !== undefined && !isStill;
  useEffect(() => {
    if (!embla || !canPlay || isPaused) return;
    const timer = setInterval(() => {
      if (!document.hidden && !embla.rootNode().matches(':hover, :focus-within')) step(embla, 1, false);
    }, intervalMs);
    return () => clearInterval(timer);
  }, [embla, canPlay, isPaused, intervalMs]);

  return {
    attach,
    isReady: embla !== undefined,
    ...place,
    previous: () => move(-1),
    next: () => move(1),
    playback: canPlay ? { isPaused, toggle: () => setPaused(!isPaused) } : undefined,
  };
}

/** Wraps round even where there are too few slides for Embla to loop. */
function step(embla: EmblaCarouselType, by: 1 | -1, jump: boolean): void {
  if (by === 1 && embla.canScrollNext()) embla.scrollNext(jump);
  else if (by === -1 && embla.canScrollPrev()) embla.scrollPrev(jump);
  else embla.scrollTo(by === 1 ? 0 : embla.scrollSnapList().length - 1, jump);
}
