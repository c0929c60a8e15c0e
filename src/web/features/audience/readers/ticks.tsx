import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { TickBox } from '#web/features/newsroom/review/queue/tick-box.tsx';

interface Ticks {
  ids: string[];
  ticked: string[];
  setTicks: (ids: string[]) => void;
}

/** Which of a page's people are selected. */
export function useTicks(rows: { _id: string }[]): Ticks {
  const [ticks, setTicks] = useState<string[]>([]);
  const ids = rows.map(({ _id }) => _id);
  return { ids, ticked: ids.filter((id) => ticks.includes(id)), setTicks };
}

export function RowTick({ ticks, id, name }: { ticks: Ticks; id: string; name: string }): ReactNode {
  const { ticked, setTicks } = ticks;
  return (
    <TickBox
      label={t('Select {name}', { name })}
      checked={ticked.includes(id)}
      onChange={({ target }) =>
        setTicks(target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
      }
    />
  );
}

/** Above the table. Its child acts on the selected. */
export function TicksBar({ ticks, children }: { ticks: Ticks; children: ReactNode }): ReactNode {
  const { ids, ticked, setTicks } = ticks;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 border-t py-1">
      <div className="-ms-3.5 flex items-center text-sm">
        <TickBox
          label={t('Select all on this page')}
          checked={ticked.length === ids.length}
          onChange={({ target }) => setTicks(target.checked ? ids : [])}
        />
        <span className="text-muted">{t('{count, number} selected', { count: ticked.length })}</span>
      </div>
      {children}
    </div>
  );
}
