import { useEffect, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { z } from 'zod';
import type { DeskCard } from '#contract/calls/articles.ts';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';

const storageKey = 'archive-place';
const keptPlace = z.object({
  list: z.string(),
  /** By id, the version that was ticked. A row that has changed since is no longer ticked. */
  ticks: z.record(z.string(), z.number()),
  openedId: z.string().optional(),
});
type Kept = z.output<typeof keptPlace>;

export interface Place {
  ticked: DeskCard[];
  tick: (articles: Pick<DeskCard, '_id' | 'version'>[], isTicked: boolean) => void;
  /** Call this as a row is opened, so that Back returns to it. */
  leaveBy: (id: string) => void;
}

export function rowId(articleId: string): string {
  return `row-${articleId}`;
}

/** The ticks on one page of a list, and the row that was opened. Both outlast Back and a reload. */
export function usePlace(list: string, articles: DeskCard[]): Place {
  const [kept, setKept] = useState<Kept>();
  const [isReturning] = useState(useNavigationType() === NavigationType.Pop);
  const [firstList] = useState(list);
  const ticks = kept?.list === list ? kept.ticks : {};

  useEffect(() => {
    const stored = readStored(storageKey, keptPlace, 'sessionStorage');
    if (!isReturning || stored?.list !== firstList)
      return void writeStored(storageKey, undefined, 'sessionStorage');
    // The server renders without the tab's storage, so it is read only now.
    const frame = requestAnimationFrame(() => {
      setKept(stored);
      if (stored.openedId) document.getElementById(rowId(stored.openedId))?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [isReturning, firstList]);

  function keep(next: Kept): void {
    setKept(next);
    writeStored(storageKey, next, 'sessionStorage');
  }

  return {
    ticked: articles.filter(({ _id, version }) => ticks[_id] === version),
    tick(rows, isTicked) {
      const others = Object.entries(ticks).filter(([id]) => !rows.some(({ _id }) => _id === id));
      const added = isTicked ? rows.map(({ _id, version }) => [_id, version] as const) : [];
      keep({ list, ticks: Object.fromEntries([...others, ...added]) });
    },
    leaveBy: (openedId) => keep({ list, ticks, openedId }),
  };
}
