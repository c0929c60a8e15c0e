import type { ReactNode } from 'react';
import { typedHref } from '#contract/language-prefix.ts';
import { localName } from '#contract/local-name.ts';
import { useSite } from '#web/shared/site/use-site.ts';

/** Its link is a plain one, since it may lead off the site. */
export function BreakingBanner(): ReactNode {
  const { banner } = useSite();
  if (!banner) return null;
  const { title, text, link } = banner;
  return (
    <div data-banner="" className="bg-accent text-paper print:hidden">
      <p className="mx-auto max-w-[80rem] px-4 py-2.5 text-center text-balance sm:px-8">
        <bdi className="eyebrow me-3 border-e border-current pe-3 align-[0.1em]">{localName(title)}</bdi>{' '}
        <bdi className="font-serif text-[1.0625rem] leading-snug font-semibold md:text-xl">
          {link ? (
            <a
              href={typedHref(link)}
              className="underline decoration-1 underline-offset-3 outline-paper hover:decoration-2"
            >
              {localName(text)}
            </a>
          ) : (
            localName(text)
          )}
        </bdi>
      </p>
    </div>
  );
}
