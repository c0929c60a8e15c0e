import { currentLanguage } from '#contract/language.ts';
import type { ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, Pie, PieChart, Tooltip, XAxis, YAxis } from 'recharts';
import { t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { useMediaQuery } from '#web/ui/use-media-query.ts';
import { PieSlice } from './pie-slice.tsx';
import type { Share } from './shares.ts';

// The table under the charts serves keyboards and screen readers, so each chart is one named picture.
const frame = { responsive: true, width: '100%', height: 400, accessibilityLayer: false } as const;

export function PublisherCharts({ shares }: { shares: Share[] }): ReactNode {
  const isTilted = useMediaQuery('(min-width: 768px)');
  return (
    <>
      <div
        role="img"
        dir="ltr"
        aria-label={
          isTilted
            ? t('Articles by Publisher, as a 3D pie chart')
            : t('Articles by Publisher, as a pie chart')
        }
        className="**:outline-none"
      >
        <PieChart {...frame}>
          <Pie
            data={shares}
            dataKey="articles"
            startAngle={90}
            endAngle={-270}
            outerRadius="96%"
            rootTabIndex={-1}
            isAnimationActive={false}
            shape={(slice) => <PieSlice {...slice} share={slice.payload as Share} isTilted={isTilted} />}
          />
          <Tooltip
            isAnimationActive={false}
            position={{ x: 0, y: 0 }}
            content={({ payload }) => <ShareTip share={payload[0]?.payload as Share | undefined} />}
          />
        </PieChart>
      </div>
      <div
        role="img"
        dir="ltr"
        aria-label={t('Articles by Publisher, as a bar chart')}
        className="**:outline-none"
      >
        <BarChart {...frame} data={shares} layout="vertical" margin={{ top: 24, right: 56 }}>
          <XAxis type="number" domain={[0, 'dataMax']} hide />
          <YAxis type="category" dataKey="name" hide />
          <Bar dataKey="articles" barSize={16} isAnimationActive={false} shape={NamedBar} />
        </BarChart>
      </div>
    </>
  );
}

/** The name stands above its bar, where a long one has the chart's whole width. */
function NamedBar({ x, y, width, height, payload }: BarShapeProps): ReactNode {
  const { name, articles, fill } = payload as Share;
  return (
    <g className="text-[0.8125rem]">
      <foreignObject x={x} y={y - 22} width="100%" height={20}>
        <p className="truncate font-medium">{name}</p>
      </foreignObject>
      <rect x={x} y={y} width={Math.max(width, 2)} height={height} fill={fill} />
      <text
        x={x + width + 8}
        y={y + height / 2}
        dominantBaseline="central"
        className="fill-soft tabular-nums"
      >
        {formatCount(articles)}
      </text>
    </g>
  );
}

function ShareTip({ share }: { share: Share | undefined }): ReactNode {
  if (!share) return null;
  return (
    <p
      dir={currentLanguage().direction}
      className="max-w-64 border border-ink bg-raised px-3 py-2 text-[0.8125rem]"
    >
      <bdi className="block font-semibold">{share.name}</bdi>
      {t('{count, plural, one {# article} other {# articles}}', { count: share.articles })} ·{' '}
      {share.percentage}
    </p>
  );
}
