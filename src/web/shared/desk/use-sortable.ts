import {
  type ComponentProps,
  type CSSProperties,
  type PointerEvent as Press,
  useEffect,
  useRef,
  useState,
} from 'react';
import { t } from '#contract/messages.ts';
import { useEscape } from '#web/ui/use-escape.ts';

export interface Sortable {
  /** For the row, which must be an `li`, and for its grip. */
  rowStyle: (index: number) => CSSProperties | undefined;
  grip: (index: number) => ComponentProps<'button'>;
  move: (from: number, to: number) => void;
  draggedIndex: number | undefined;
  /** The last move, for screen readers. */
  report: string;
}

interface Drag {
  from: number;
  to: number;
  offset: number;
  /** Of the dragged row, by which the others make way. */
  height: number;
}

/** Within this many pixels of the window's edge, a drag scrolls. */
const edge = 90;

/** Rows that are moved by dragging their grip, with a mouse or a finger, or by the arrow keys on it. */
export function useSortable<Item>(items: Item[], onChange: (items: Item[]) => void): Sortable {
  const [drag, setDrag] = useState<Drag>();
  const [report, setReport] = useState('');
  const stop = useRef<() => void>(undefined);
  const order = useRef('');
  useEscape(() => stop.current?.(), drag !== undefined);
  useEffect(() => () => stop.current?.(), []);

  function move(from: number, to: number): void {
    const item = items[from];
    if (item === undefined || to === from || to < 0 || to >= items.length) return;
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, item));
    setReport(t('Moved to place {place} of {count}.', { place: to + 1, count: items.length }));
    requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: 'nearest' }));
  }

  function pickUp(press: Press<HTMLElement>, from: number): void {
    const rows = press.currentTarget.closest('li')?.parentElement?.children ?? [];
    const boxes = [...rows].map((row) => row.getBoundingClientRect());
    const own = boxes[from];
    if (!own || press.button !== 0) return;
    const start = press.clientY + scrollY;
    const reach = { least: (boxes[0]?.top ?? 0) - own.top, most: (boxes.at(-1)?.bottom ?? 0) - own.bottom };
    const listening = new AbortController();
    let frame = 0;
    let pointer = press.clientY;
    let isMoving = false;

    const follow = (): void => {
      const offset = Math.max(reach.least, Math.min(reach.most, pointer + scrollY - start));
      const passed = boxes.filter(({ top, height }, index) =>
        index < from
          ? own.top + offset > top + height / 2
          : index > from && own.bottom + offset > top + height / 2,
      );
      setDrag({ from, to: passed.length, offset, height: own.height });
    };
    const scrollAtEdge = (): void => {
      const past = Math.min(0, pointer - edge) + Math.max(0, pointer - innerHeight + edge);
      if (isMoving && past) scrollBy({ top: past / 6, behavior: 'instant' });
      frame = requestAnimationFrame(scrollAtEdge);
    };

    stop.current?.();
    stop.current = () => {
      listening.abort();
      cancelAnimationFrame(frame);
      setDrag(undefined);
    };
    order.current = orderOf(items);
    press.currentTarget.setPointerCapture(press.pointerId);
    addEventListener(
      'pointermove',
      ({ clientY }) => {
        pointer = clientY;
        isMoving = true;
        follow();
      },
      { signal: listening.signal },
    );
    addEventListener('scroll', follow, { signal: listening.signal });
    scrollAtEdge();
  }

  function drop(): void {
    // A colleague's change may have moved the rows meanwhile.
    if (drag && order.current === orderOf(items)) move(drag.from, drag.to);
    stop.current?.();
  }

  return {
    move,
    report,
    draggedIndex: drag?.from,
    rowStyle(index) {
      if (!drag) return undefined;
      const { from, to, offset, height } = drag;
      const way = Number(to <= index && index < from) - Number(from < index && index <= to);
      const transform = `translateY(${index === from ? offset : way * height}px)`;
      // verbatim: CSS
      return index === from ? { transform, zIndex: 10 } : { transform, transition: 'transform 120ms' };
    },
    grip: (index) => ({
      onPointerDown: (press) => pickUp(press, index),
      onPointerUp: drop,
      onPointerCancel: () => stop.current?.(),
      onKeyDown(event) {
        const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: items.length - 1 }[event.key];
        if (to === undefined) return;
        event.preventDefault();
        move(index, to);
      },
    }),
  };
}

function orderOf(items: unknown[]): string {
  return JSON.stringify(items.map((item) => (item instanceof Object && 'id' in item ? item.id : item)));
}
