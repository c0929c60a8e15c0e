import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { Picture } from '#web/ui/picture.tsx';
import { useSite } from './use-site.ts';

/** The sponsor's picture and link. The server names no sponsor to a pass holder. */
export function SponsorSlot({ className }: { className?: string }): ReactNode {
  const { sponsor } = useSite();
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
    </aside>
  );
}
