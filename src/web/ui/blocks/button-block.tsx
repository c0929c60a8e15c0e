import type { ReactNode } from 'react';
import type { BlockProps } from './block-props.ts';

/** One that leaves the paper says where to, so that it cannot pass for the paper's own. */
export function ButtonBlock({ block, outer, surroundings }: BlockProps<'button'>): ReactNode {
  const { href, label } = block.facts;
  const origin = surroundings.site?.origin;
  const elsewhere = placeOf(href, origin ?? 'https://site.invalid');
  return (
    <p {...outer} data-block="button" data-address={href}>
      <a href={href} data-origin={origin}>
        {label}
      </a>{' '}
      {elsewhere && <bdi className="small-print print:hidden">{elsewhere}</bdi>}
    </p>
  );
}

function placeOf(href: string, origin: string): string | undefined {
  if (!URL.canParse(href, origin)) return href;
  const address = new URL(href, origin);
  return address.origin === origin ? undefined : address.host || address.pathname;
}
