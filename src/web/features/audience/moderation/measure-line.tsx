import type { ReactNode } from 'react';
import type { Measure } from '#contract/calls/moderation.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { rich } from '#web/ui/rich.tsx';
import { nameOfMeasure } from './queue-words.ts';

export function MeasureLine({ measure }: { measure: Measure }): ReactNode {
  const { reason, moderatorName, at } = measure;
  const dates = useDates();
  return (
    <>
      <p className="text-sm font-semibold">{nameOfMeasure(measure, dates)}</p>
      <p dir="auto" className="text-sm text-soft">
        {reason}
      </p>
      <p className="small-print">
        {rich('By {name} on {date}', {
          name: <bdi>{moderatorName ?? t('a closed account')}</bdi>,
          date: dates.short(at),
        })}
      </p>
    </>
  );
}
