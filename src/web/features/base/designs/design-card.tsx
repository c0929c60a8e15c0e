import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { DesignedLook } from '#contract/calls/designs.ts';
import type { DesignName } from '#contract/designs.ts';
import type { MastheadLayout } from '#contract/look.ts';
import { type Message, msg } from '#contract/messages.ts';
import { bandOf, stocks } from '#contract/palette.ts';
import { typefaces } from '#web/ui/typefaces/typefaces.ts';

export const designWords: Record<DesignName, { name: Message; about: Message }> = {
  daily: {
    name: msg('Daily|a design, like a daily paper'),
    about: msg('Many stories in ruled columns, under a blackletter name.'),
  },
  magazine: { name: msg('Magazine'), about: msg('One cover story, large pictures and your writers.') },
  community: {
    name: msg('Community'),
    about: msg('Carousels, publishers, plans, reader numbers and letters.'),
  },
};

/** Paths on a grid of 48 by 24: what stands for pictures, and what for type. */
// verbatim: SVG paths
const fronts: Record<DesignName, [pictures: string, type: string]> = {
  daily: [
    'M14 0h20v13H14zM0 0h11v6H0z',
    'M14 16h20M16 19h16M18 22h12M0 9h11M0 11h8M0 17h11M0 19h11M0 21h6M37 1h11M37 3h8M37 9h11M37 11h9M37 17h11M37 19h11M37 21h7',
  ],
  magazine: ['M0 6h35v18H0z', 'M6 .5h36M12 3h24M38 7h10M38 9h10M38 11h10M38 13h6'],
  community: [
    'M13 0h22v14H13zM0 17h14v7H0zM17 17h14v7H17zM34 17h14v7H34z',
    'M0 1h10M0 3h10M0 5h7M38 1h10M38 5h10M38 9h10M38 13h8',
  ],
};

const mastheads: Record<MastheadLayout, string> = {
  centred: 'mx-1.5 border-b-3 border-double',
  ruled: 'mx-1.5 border-b-2',
  cover: 'px-1 uppercase',
  band: 'px-1.5 text-start',
};

interface CardProps {
  look: DesignedLook;
  /** Of the front that is sketched under the masthead. */
  design?: DesignName;
  paperName: string;
  title: ReactNode;
  children: ReactNode;
}

/** A design's words, beside a small front page in its colours and type. */
export function DesignCard({ look, design, paperName, title, children }: CardProps): ReactNode {
  const { sheet } = typefaces[look.typePairing];
  const { ground, ink } = bandOf(look);
  const colours = {
    centred: {},
    ruled: {},
    cover: { color: ground },
    band: { background: ground, color: ink },
  };
  return (
    <span className="flex items-center gap-3">
      {sheet && <link rel="stylesheet" href={sheet} precedence="default" />}
      <span
        aria-hidden
        data-type={look.typePairing}
        className="w-28 flex-none overflow-hidden border border-edge text-center text-on-premium"
        style={{ background: stocks[look.paperTone].paper }}
      >
        <span
          dir="auto"
          data-name={paperName}
          className={clsx(
            'nameplate block truncate border-current text-[0.625rem] leading-5 before:content-[attr(data-name)]',
            mastheads[look.mastheadLayout],
          )}
          style={colours[look.mastheadLayout]}
        />
        <svg viewBox="0 0 48 24" className={clsx('px-1.5 pt-1 pb-1.5', !design && 'h-3')}>
          <path d={design && fronts[design][0]} fill={ground} />
          <path d={design && fronts[design][1]} strokeWidth={0.8} stroke="currentColor" />
        </svg>
      </span>
      <span className="min-w-0">
        <span className="flex flex-wrap items-center gap-x-2 text-sm font-semibold">{title}</span>{' '}
        <span className="small-print block">{children}</span>
      </span>
    </span>
  );
}
