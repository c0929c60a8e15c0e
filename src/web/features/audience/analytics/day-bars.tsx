import { currentLanguage } from '#contract/language.ts';
import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Report } from '#contract/calls/analytics.ts';
import { t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { datesIn } from '#web/shared/formats/dates.ts';
import { perLanguage } from '#web/shared/formats/per-language.ts';
import type { Series } from './day-series.ts';
import { nameOfDay } from './days.ts';

type Day = Report['days'][number];

export interface DayBarsProps {
  days: Day[];
  series: Series[];
  label: string;
}

const axis = { tickLine: false, axisLine: false, tick: { fill: 'var(--color-muted)', fontSize: 12 } };
const briefly = perLanguage(
  (tag) => new Intl.NumberFormat(tag, { notation: 'compact', maximumFractionDigits: 2 }),
);

/** One named picture: the table of days serves keyboards and screen readers. */
export function DayBars({ days, series, label }: DayBarsProps): ReactNode {
  return (
    <div role="img" dir="ltr" aria-label={label} className="h-full **:outline-none">
      <BarChart
        responsive
        width="100%"
        height="100%"
        accessibilityLayer={false}
        data={days}
        barCategoryGap="14%"
      >
        <CartesianGrid vertical={false} stroke="var(--color-rule)" />
        <XAxis
          {...axis}
          dataKey="day"
          minTickGap={28}
          tickFormatter={(day: string) => datesIn('UTC').withoutYear(day)}
        />
        <YAxis
          {...axis}
          width={44}
          allowDecimals={false}
          tickFormatter={(count: number) => briefly().format(count)}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--color-wash)' }}
          content={({ payload }) => <DayTip day={payload[0]?.payload as Day | undefined} series={series} />}
        />
        {series.map(({ fill, countIn }) => (
          <Bar
            key={fill}
            stackId="day"
            dataKey={countIn}
            fill={fill}
            maxBarSize={56}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </div>
  );
}

function DayTip({ day, series }: { day: Day | undefined; series: Series[] }): ReactNode {
  if (!day) return null;
  return (
    <div
      dir={currentLanguage().direction}
      className="border border-ink bg-raised px-3 py-2 text-[0.8125rem] tabular-nums"
    >
      <p className="font-semibold">{nameOfDay(day.day)}</p>
      {series.map(({ name, fill, countIn }) => (
        <p key={fill} className="flex justify-between gap-6">
          {t(name)} <span>{formatCount(countIn(day))}</span>
        </p>
      ))}
    </div>
  );
}
