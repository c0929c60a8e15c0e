import type { EmblaCarouselType, EmblaOptionsType } from 'embla-carousel';

export interface CarouselEngine {
  /** Undefined when Embla could not be loaded, which leaves the slides to scroll natively. */
  start: () => Promise<EmblaCarouselType | undefined>;
  stop: () => void;
}

/** Loads Embla once the carousel is about to be seen, or is asked to move. */
export function startWhenNear(
  viewport: HTMLElement,
  options: EmblaOptionsType,
  onStart: (embla: EmblaCarouselType) => void,
): CarouselEngine {
  let embla: EmblaCarouselType | undefined;
  let isStopped = false;

  async function start(): Promise<EmblaCarouselType | undefined> {
    const library = await import('embla-carousel').catch(() => undefined);
    if (library && !embla && !isStopped) {
      viewport.scrollTo({ left: 0 });
      embla = library.default(viewport, options);
      onStart(embla);
    }
    return embla;
  }

  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void start();
    },
    { rootMargin: '400px' },
  );
  observer.observe(viewport);

  return {
    start,
    stop: () => {
      isStopped = true;
      observer.disconnect();
      embla?.destroy();
    },
  };
}
