import type { ReactNode } from 'react';
import { correctionsPath, lettersPath } from '#contract/addresses.ts';
import type { FooterMenu } from '#contract/calls/menus.ts';
import { localName } from '#contract/local-name.ts';
import { footerOf } from '#contract/menus.ts';
import { t } from '#contract/messages.ts';
import { takesSupport } from '#web/features/billing/support/support-link.tsx';
import { MenuLink } from '#web/shared/site/menu-link.tsx';
import { SocialLinks } from '#web/shared/site/social-links.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Link } from '#web/ui/link.tsx';
import { Container } from '#web/ui/page.tsx';
import { Reused } from '#web/ui/reused.tsx';

const invitationClass = 'link inline-flex min-h-11 items-center text-sm font-semibold';

export function Footer(): ReactNode {
  const site = useSite();
  const { name, companyText, newsletters } = site;
  const hasOwnLists = newsletters.some(({ frequency }) => !frequency);
  return (
    <Reused name="footer" as="footer" className="border-t-4 border-double border-ink print:hidden">
      <Container className="grid gap-x-16 gap-y-8 py-10 md:py-14 lg:grid-cols-2">
        <div>
          <p className="headline nameplate text-3xl">
            <bdi>{name}</bdi>
          </p>
          {companyText && (
            <p dir="auto" className="teaser mt-2 max-w-sm whitespace-pre-line">
              {localName(companyText)}
            </p>
          )}
          <div className="mt-2 flex flex-wrap gap-x-6 empty:hidden">
            {newsletters.length > 0 && (
              <Link to={hasOwnLists ? '/newsletters' : '/digest'} className={invitationClass}>
                {hasOwnLists ? t('Get our newsletters') : t('Get the digest by e-mail')}
              </Link>
            )}
            {takesSupport(site) && (
              <Link to="/support" className={invitationClass}>
                {t('Support the paper')}
              </Link>
            )}
            {site.lettersPage !== 'off' && (
              <Link to={lettersPath} className={invitationClass}>
                {t('Letters to the editor')}
              </Link>
            )}
            {site.hasCorrections && (
              <Link to={correctionsPath} className={invitationClass}>
                {t('Corrections')}
              </Link>
            )}
          </div>
          <SocialLinks />
        </div>
        <div className="grid grid-cols-2 gap-8 empty:hidden sm:grid-cols-3">
          {footerOf(site).map((column, place) => (
            <LinkColumn key={place} {...column} />
          ))}
        </div>
      </Container>
    </Reused>
  );
}

function LinkColumn({ heading, links }: FooterMenu[number]): ReactNode {
  return (
    <nav aria-label={localName(heading)}>
      <h2 className="eyebrow mb-2">{localName(heading)}</h2>
      <ul>
        {links.map(({ to, label }, place) => (
          <li key={place}>
            <MenuLink
              to={to}
              className="quiet-link flex min-h-11 items-center text-sm text-soft md:pointer-fine:min-h-8"
            >
              {localName(label)}
            </MenuLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}
