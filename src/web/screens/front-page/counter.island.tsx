import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatCount } from '#web/shared/formats/counts.ts';
import { island } from '#web/ui/island.tsx';
import { useReducedMotion } from '#web/ui/use-media-query.ts';

interface CounterProps {
  value: number;
  durationMs: number;
}

/** A number that counts up when it is first scrolled to. Before and after, it holds its true value. */
function Counter({ value, durationMs }: CounterProps): ReactNode {
  const element = useRef<HTMLSpanElement>(null);
  const [progress, setProgress] = useState(1);
  const isStill = useReducedMotion();

  useEffect(() => {
    if (isStill || !element.current) return;
    let frame = 0;
    let startedAt: number | undefined;
    function advance(now: number): void {
      startedAt ??= now;
      const elapsed = Math.min((now - startedAt) / durationMs, 1);
      setProgress(1 - (1 - elapsed) ** 3);
      if (elapsed < 1) frame = requestAnimationFrame(advance);
    }
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      frame = requestAnimationFrame(advance);
    });
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [durationMs, isStill]);

  return (
    <span ref={element} className="tabular-nums">
      {formatCount(isStill ? value : Math.round(value * progress))}
    </span>
  );
}

export default island('counter', Counter, { wakes: 'sight', element: 'span' });
