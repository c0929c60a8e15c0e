import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { logoAlone } from '#contract/look.ts';
import { bandOf } from '#contract/palette.ts';
import { croppedPicture, parsePictureAddress } from '#contract/picture-address.ts';
import favicon from './favicon.svg';

export function IconLinks({ site }: { site: Site | undefined }): ReactNode {
  const upload = parsePictureAddress(site?.icon ?? '');
  return (
    <>
      <link rel="icon" href={site ? iconOf(site) : favicon} />
      {/* A phone's home screen takes no WebP. */}
      {upload && <link rel="apple-touch-icon" href={croppedPicture(upload, 'square').address} />}
    </>
  );
}

/** A logo that stands for the name is too wide for a tab. */
function iconOf(site: Site): string {
  if (site.icon) return site.icon;
  if (logoAlone(site)) return initialIcon(site);
  const hasOwnLook = site.ownAccent !== null || site.typePairing !== 'classic';
  return site.logo ?? (hasOwnLook ? initialIcon(site) : favicon);
}

function initialIcon(site: Site): string {
  const { ground, ink } = bandOf(site);
  const initial = /[\p{L}\p{N}]/u.exec(site.name.replace(/^the\s+/i, ''))?.[0].toUpperCase() ?? '';
  const face = site.typePairing === 'bold' ? 'sans-serif' : 'serif';
  // verbatim: SVG
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="2" fill="${ground}"/><text x="16" y="25" text-anchor="middle" font-family="${face}" font-size="26" font-weight="bold" fill="${ink}">${initial}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
