import type { EmblaCarouselType, EmblaOptionsType } from 'embla-carousel';
import { useEffect, useState } from 'react';
import { useReducedMotion } from './use-media-query.ts';

interface CarouselOptions extends Pick<EmblaOptionsType, 'align' | 'loop'> {
  /** Moves on by itself at this interval, unless paused, in use, or the reader wants less motion. */
  intervalMs?: number;
}

export interface CarouselState {
  attach: (viewport: HTMLElement | null) => void;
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
  const [viewport, attach] = useState<HTMLElement | null>(null);
  const [embla, setEmbla] = useState<EmblaCarouselType>();
  const [place, setPlace] = useState({ index: 0, count: 0 });
  const [isPaused, setPaused] = useState(false);
  const isStill = useReducedMotion();

  useEffect(() => {
    if (!viewport) return;
    let started: EmblaCarouselType | undefined;
    let isWanted = true;
    const follow = (api: EmblaCarouselType): void =>
      setPlace({ index: api.selectedScrollSnap(), count: api.scrollSnapList().length });
    import('embla-carousel').then(
      ({ default: createEmbla }) => {
        if (!isWanted) return;
        viewport.scrollTo({ left: 0 });
        started = createEmbla(viewport, { align, loop });
        started.on('select', follow).on('reInit', follow);
        follow(started);
        setEmbla(started);
      },
      (error: unknown) => console.error('The carousel could not be loaded', error),
    );
    return () => {
      isWanted = false;
      started?.destroy();
    };
  }, [viewport, align, loop]);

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
    previous: () => embla && step(embla, -1, isStill),
    next: () => embla && step(embla, 1, isStill),
    playback: canPlay ? { isPaused, toggle: () => setPaused(!isPaused) } : undefined,
  };
}

/** Wraps round even where there are too few slides for Embla to loop. */
function step(embla: EmblaCarouselType, by: 1 | -1, jump: boolean): void {
  if (by === 1 && embla.canScrollNext()) embla.scrollNext(jump);
  else if (by === -1 && embla.canScrollPrev()) embla.scrollPrev(jump);
  else embla.scrollTo(by === 1 ? 0 : embla.scrollSnapList().length - 1, jump);
}
