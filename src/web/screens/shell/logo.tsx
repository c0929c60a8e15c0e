import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { logoAlone } from '#contract/look.ts';
import { bandOf } from '#contract/palette.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Picture } from '#web/ui/picture.tsx';

/** The logo that suits the ground under it. Where it stands for the name, the name stands in for it. */
export function Logo({ sizes, className }: { sizes: string; className: string }): ReactNode {
  const site = useSite();
  const { name, logo, darkLogo, mastheadShows, mastheadLayout } = site;
  if (!logo || mastheadShows === 'name') return null;

  const isAlone = Boolean(logoAlone(site));
  const picture = (src: string, more?: string, priority = true): ReactNode => (
    <Picture
      src={src}
      alt={isAlone ? name : ''}
      sizes={sizes}
      fit="contain"
      priority={priority}
      fallback={isAlone && <bdi className={clsx('truncate leading-tight', more)}>{name}</bdi>}
      className={clsx('w-auto', className, more)}
    />
  );

  const isOnBand = mastheadLayout === 'band';
  const isOnDarkBand = isOnBand && bandOf(site).ink === '#ffffff';
  if (isOnBand && !isOnDarkBand) return picture(logo);
  if (!darkLogo) {
    // Dark lettering would be lost, and the paper's name with it.
    const plate = isOnBand ? 'logo-plate' : 'dark:logo-plate';
    return picture(logo, isAlone ? plate : undefined);
  }
  // A lazy picture is not fetched while it is hidden.
  return (
    <>
      {picture(logo, isOnBand ? 'not-print:hidden' : 'not-print:dark:hidden', !isOnBand)}
      {picture(darkLogo, clsx('print:hidden', !isOnBand && 'not-dark:hidden'), isOnBand)}
    </>
  );
}
