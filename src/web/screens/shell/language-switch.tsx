import type { ReactNode } from 'react';
import { articleNamedBy } from '#contract/addresses.ts';
import { currentLanguage } from '#contract/language.ts';
import { offeredLanguages, ownNameOf, pathInLanguage } from '#contract/language-tags.ts';
import { t } from '#contract/messages.ts';
import { matchReadingAddress } from '#web/shared/site/reading-addresses.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { useAddress } from '#web/ui/address.ts';
import { Container } from '#web/ui/page.tsx';

/** Plain links to this page in each language. An article links to its own translations, so there they lead to the front. */
export function LanguageSwitch(): ReactNode {
  const { site, audience } = usePageFacts();
  const { pathname, search } = useAddress();
  // A signed-in reader's working pages follow their profile.
  if (site.otherLanguages.length === 0 || (audience !== 'visitor' && !matchReadingAddress(pathname)))
    return null;
  const path = articleNamedBy(pathname) ? '/' : pathname + search;
  return (
    <nav aria-label={t('Language')} className="border-b print:hidden">
      <Container>
        <ul className="flex justify-end-safe gap-x-5 overflow-x-auto [scrollbar-width:thin]">
          {offeredLanguages(site).map((tag) => (
            <li key={tag} className="flex-none">
              <a
                href={pathInLanguage(site, tag, path)}
                lang={tag}
                hrefLang={tag}
                aria-current={tag === currentLanguage().tag || undefined}
                // Browsers know fewer names than the server.
                suppressHydrationWarning
                className="quiet-link flex min-h-11 items-center text-xs font-medium text-soft -outline-offset-2 aria-[current]:font-bold aria-[current]:text-ink pointer-fine:min-h-8"
              >
                {ownNameOf(tag)}
              </a>
            </li>
          ))}
        </ul>
      </Container>
    </nav>
  );
}
