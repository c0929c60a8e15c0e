import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { logoAlone } from '#contract/look.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts, useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Container } from '#web/ui/page.tsx';
import { Reused } from '#web/ui/reused.tsx';
import { Logo } from './logo.tsx';
import { SectionBar } from './section-bar.tsx';

const longestGrandName = 26;
const besideName = 'h-[0.9em] max-w-[2.5em] flex-none';

/** The front page's nameplate, with the date and the paper's sections. `masthead.css` arranges it. */
export function Masthead(): ReactNode {
  const site = useSite();
  const { name, tagline, logo, mastheadShows } = site;
  const isLogoAlone = Boolean(logoAlone(site));
  const letters = name.length + (logo && mastheadShows === 'both' ? 3 : 0);
  return (
    <>
      <div className="masthead">
        <Container className="masthead-sheet">
          <h1
            className="nameplate masthead-title"
            data-long={name.length > longestGrandName ? '' : undefined}
            style={{ '--letters': letters } as CSSProperties}
          >
            {isLogoAlone ? (
              <Logo sizes="(min-width: 48rem) 800px, 100vw" className="h-16 max-w-full min-w-0 md:h-28" />
            ) : (
              <>
                <Logo sizes="160px" className={besideName} />
                <bdi className="pt-[calc(0.12em*var(--nameplate-drop))]">{name}</bdi>
              </>
            )}
          </h1>
          <div className="masthead-lines">
            <Dateline className="masthead-date" />
            <p dir="auto" className="masthead-tagline">
              {localName(tagline)}
            </p>
            <SampleNotice className="masthead-notice" />
          </div>
        </Container>
      </div>
      <SectionBar />
    </>
  );
}

/** The name and date as they stand in the bar of every other page. */
export function CompactMasthead(): ReactNode {
  const site = useSite();
  return (
    <Reused name="masthead" className="min-w-0 lg:max-w-96 lg:border-e lg:pe-5">
      <Link
        to="/"
        className="nameplate compact-masthead flex items-center gap-2 text-lg min-[24rem]:text-[1.375rem] leading-7 xl:text-[1.625rem] writer:max-[28rem]:text-lg"
      >
        {logoAlone(site) ? (
          <Logo sizes="240px" className="my-0.5 h-8 max-w-[min(100%,15rem)] min-w-0" />
        ) : (
          <>
            <Logo sizes="160px" className={besideName} />
            <bdi className="truncate pt-[calc(0.25rem*var(--nameplate-drop))]">{site.name}</bdi>
          </>
        )}
      </Link>
      <div className="-mt-0.5 flex h-4 flex-wrap gap-x-3 overflow-hidden text-[0.6875rem] text-muted">
        <Dateline />
        <SampleNotice className="text-[length:inherit]" />
      </div>
    </Reused>
  );
}

export function SampleNotice({ className }: { className?: string }): ReactNode {
  return (
    useSite().isDemo && (
      <p className={clsx('small-print whitespace-nowrap', className)}>{t('Sample content')}</p>
    )
  );
}

function Dateline({ className }: { className?: string }): ReactNode {
  const { now } = usePageFacts();
  return <p className={className}>{useDates().full(now)}</p>;
}
