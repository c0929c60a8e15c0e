import type { Editor } from '@tiptap/core';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';

interface AtSelectionProps extends ComponentProps<'div'> {
  editor: Editor;
  /** It takes the other side when the window has no room on this one. */
  side: 'above' | 'below';
}

const gap = 8;
/** What the bar at the top of the window may cover. */
const barHeight = 100;

/** A box beside the selection, within the text's width. It scrolls with the text. */
export function AtSelection({ editor, side, className, ...rest }: AtSelectionProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);

  // After every render too, since that may change its size.
  useLayoutEffect(() => {
    const follow = (): void => place(box.current, editor, side);
    follow();
    editor.on('transaction', follow);
    addEventListener('resize', follow);
    return () => {
      editor.off('transaction', follow);
      removeEventListener('resize', follow);
    };
  });

  return (
    <div
      ref={box}
      className={clsx('absolute z-20 max-w-full rounded-xs border border-ink bg-raised', className)}
      {...rest}
    />
  );
}

function place(box: HTMLElement | null, { view, state }: Editor, side: AtSelectionProps['side']): void {
  const frame = box?.offsetParent?.getBoundingClientRect();
  if (!box || !frame) return;
  const [start, end] = [view.coordsAtPos(state.selection.from), view.coordsAtPos(state.selection.to, -1)];
  const [above, below] = [start.top - gap - box.offsetHeight, end.bottom + gap];
  const fitsAbove = above >= barHeight;
  const fitsBelow = below + box.offsetHeight <= (visualViewport?.height ?? innerHeight);
  const isAbove = side === 'above' ? fitsAbove : fitsAbove && !fitsBelow;
  const wanted = (start.left + end.left - box.offsetWidth) / 2 - frame.left;
  box.style.top = `${(isAbove ? above : below) - frame.top}px`;
  box.style.left = `${Math.max(0, Math.min(wanted, frame.width - box.offsetWidth))}px`;
}
