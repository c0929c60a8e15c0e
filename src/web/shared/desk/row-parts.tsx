import { clsx } from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import type { Sortable } from './use-sortable.ts';

export interface Place {
  sortable: Sortable;
  index: number;
  count: number;
}

export function SortableRow({
  place: { sortable, index },
  className,
  ...rest
}: ComponentProps<'li'> & { place: Place }): ReactNode {
  return (
    <li
      data-row
      style={sortable.rowStyle(index)}
      className={clsx(
        'relative',
        sortable.draggedIndex === index && 'bg-raised outline-1 outline-ink',
        className,
      )}
      {...rest}
    />
  );
}

export function Grip({ place: { sortable, index }, name }: { place: Place; name: string }): ReactNode {
  return (
    <IconButton
      label={t('Move “{name}”', { name })}
      title={t('Drag, or press the up and down arrows.')}
      className="cursor-grab touch-none text-muted -outline-offset-2 active:cursor-grabbing md:pointer-fine:w-8"
      {...sortable.grip(index)}
    >
      <GripVertical size={18} />
    </IconButton>
  );
}

/** For those who neither drag nor have keys. `children` are the row's other actions. */
export function RowActions({
  place: { sortable, index, count },
  children,
}: {
  place: Place;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap gap-x-5 *:aria-disabled:text-muted *:aria-disabled:no-underline">
      <Button
        variant="text"
        size="small"
        aria-disabled={index === 0}
        onClick={() => sortable.move(index, index - 1)}
      >
        {t('Move up')}
      </Button>
      <Button
        variant="text"
        size="small"
        aria-disabled={index === count - 1}
        onClick={() => sortable.move(index, index + 1)}
      >
        {t('Move down')}
      </Button>
      {children}
    </div>
  );
}

export function MoveReport({ sortable }: { sortable: Sortable }): ReactNode {
  return (
    <p role="status" className="sr-only">
      {sortable.report}
    </p>
  );
}
