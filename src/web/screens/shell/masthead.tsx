import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { sectionsShown } from '#contract/tags.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts, useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Container } from '#web/ui/page.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { Reused } from '#web/ui/reused.tsx';

const longestGrandName = 26;

/** The front page's nameplate, with the date and the paper's sections. */
export function Masthead(): ReactNode {
  const { name, tagline, tags } = useSite();
  return (
    <Container>
      <div className="pt-6 pb-4 text-center md:pt-7">
        <h1
          className={clsx(
            'headline flex items-center justify-center gap-[0.25em] leading-none tracking-[-0.03em]',
            name.length > longestGrandName
              ? 'text-[clamp(1.75rem,5vw,3.5rem)]'
              : 'text-[clamp(1.75rem,8.5vw,5rem)]',
          )}
        >
          <Logo />
          <bdi className="pt-[0.12em]">{name}</bdi>
        </h1>
        <div className="mt-1 grid items-baseline gap-x-6 gap-y-1 md:grid-cols-[1fr_minmax(0,auto)_1fr]">
          <Dateline className="text-[0.8125rem] font-semibold whitespace-nowrap max-md:order-last md:text-start" />
          <p dir="auto" className="font-serif text-lg leading-snug text-soft">
            {tagline}
          </p>
          <SampleNotice className="text-end max-md:hidden" />
        </div>
      </div>
      <nav
        aria-label={t('Sections')}
        className="border-t-4 border-b border-double border-t-ink [border-bottom-style:solid] print:hidden"
      >
        <ul className="-mx-2.5 flex justify-between overflow-x-auto [scrollbar-width:none]">
          {tags.slice(0, sectionsShown).map(({ value, label }) => (
            <li key={value}>
              <Link
                to={tagPath(value)}
                className="flex h-11 items-center px-2.5 pt-1 font-serif text-[1.0625rem] font-medium whitespace-nowrap -outline-offset-2 hover:text-accent"
              >
                {label}
              </Link>
            </li>
          ))}
        </ul>
      </nav>
    </Container>
  );
}

/** The name and date as they stand in the bar of every other page. */
export function CompactMasthead(): ReactNode {
  return (
    <Reused name="masthead" className="min-w-0 lg:max-w-96 lg:border-e lg:pe-5">
      <Link
        to="/"
        className="flex items-center gap-2 font-serif text-lg min-[24rem]:text-[1.375rem] leading-7 font-semibold tracking-[-0.03em] xl:text-[1.625rem] writer:max-[28rem]:text-lg"
      >
        <Logo />
        <bdi className="truncate pt-1">{useSite().name}</bdi>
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

function Logo(): ReactNode {
  return (
    <Picture
      src={useSite().logo}
      alt=""
      sizes="160px"
      fit="contain"
      priority
      fallback={false}
      className="h-[0.9em] w-auto max-w-[2.5em] flex-none"
    />
  );
}

function Dateline({ className }: { className?: string }): ReactNode {
  const { now } = usePageFacts();
  return <p className={className}>{useDates().full(now)}</p>;
}
