import { type ReactNode, useState } from 'react';
import type { RestrictedWriter } from '#contract/calls/moderation.ts';
import { t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { MeasureDialog } from './measure-dialog.tsx';
import { MeasureLine } from './measure-line.tsx';

export function RestrictedWriters({ writers }: { writers: RestrictedWriter[] }): ReactNode {
  const [chosen, setChosen] = useState<RestrictedWriter>();
  if (writers.length === 0) {
    return (
      <EmptyState title={t('Nobody is restricted.')} className="border-t-0">
        {t('Writers who are on approval, paused or barred are listed here.')}
      </EmptyState>
    );
  }
  return (
    <>
      <ul>
        {writers.map((writer) => (
          <li
            key={writer.writerId}
            data-row
            className="grid grid-cols-1 items-start gap-x-8 gap-y-2 border-b py-4 md:grid-cols-[13rem_minmax(0,1fr)_auto]"
          >
            <bdi className="headline text-xl">{writer.writerName}</bdi>
            <div>
              <MeasureLine measure={writer} />
            </div>
            <Button
              size="small"
              variant="secondary"
              className="justify-self-start"
              onClick={() => setChosen(writer)}
            >
              {t('Lift or change')}
            </Button>
          </li>
        ))}
      </ul>
      {chosen && <MeasureDialog {...chosen} isRestricted onClose={() => setChosen(undefined)} />}
    </>
  );
}
