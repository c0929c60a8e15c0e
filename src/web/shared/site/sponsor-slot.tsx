import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { t } from '#contract/messages.ts';
import { sponsorPath, type SponsorPlace } from '#contract/sponsors.ts';
import { Picture } from '#web/ui/picture.tsx';
import { usePageFacts } from './use-site.ts';

type Shown = NonNullable<Site['sponsor']> & { counter?: string };

/** As long as a page stays in the cache. */
const turnMs = 60_000;

/** A sponsor's picture and link. The server names no sponsor to a pass holder. */
export function SponsorSlot({ place, className }: { place: SponsorPlace; className?: string }): ReactNode {
  const { site, now } = usePageFacts();
  const sponsor = sponsorFor(site, place, now);
  if (!sponsor) return null;
  return (
    <aside aria-label={t('Sponsor')} className={clsx('print:hidden', className)}>
      <a
        href={sponsor.url}
        rel="sponsored noreferrer"
        className="group mx-auto flex w-fit flex-wrap items-center justify-center gap-x-6 gap-y-3"
      >
        <Picture
          src={sponsor.image}
          alt=""
          sizes="480px"
          fit="contain"
          fallback={false}
          className="h-28 w-auto max-w-full md:h-36"
        />
        <span className="max-md:text-center">
          <span className="eyebrow block text-muted">{t('Sponsored by')}</span>
          <bdi className="headline mt-1.5 block text-xl group-hover:underline">{sponsor.name}</bdi>
        </span>
      </a>
      {/* A browser fetches it as the reader comes near, even for a page from a cache. */}
      {sponsor.counter && (
        <img src={sponsor.counter} alt="" loading="lazy" width={1} height={1} className="-mt-px" />
      )}
    </aside>
  );
}

/** Those booked for a place take turns. The one in the settings fills in for them. */
function sponsorFor({ sponsors, sponsor: standing }: Site, place: SponsorPlace, now: string): Shown | null {
  const booked = sponsors.filter(({ places }) => places.includes(place));
  const due = booked[Math.floor(Date.parse(now) / turnMs) % booked.length];
  if (!due) return place === 'section' ? null : standing;
  return { ...due, url: sponsorPath(due._id, 'click'), counter: sponsorPath(due._id, 'view') };
}
