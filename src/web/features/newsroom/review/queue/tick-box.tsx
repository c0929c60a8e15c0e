import type { ComponentProps, ReactNode } from 'react';

/** A checkbox without visible words, in a target that a finger can hit. */
export function TickBox({ label, ...rest }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="grid size-11 flex-none cursor-pointer place-items-center">
      <input type="checkbox" aria-label={label} className="size-4 accent-ink" {...rest} />
    </label>
  );
}
