import { clsx } from 'clsx';
import { Menu, SquarePen, X } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Link } from 'react-router';
import { t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { FindButton } from '#web/shared/desk/find-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { ButtonLink, IconButton } from '#web/ui/button.tsx';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import { type DeskFacts, DeskMenu } from './desk-menu.tsx';

/** A sidebar on a wide screen; on a narrow one, a top bar whose menu unfolds. */
export function DeskSidebar({ actor, ...facts }: DeskFacts & { actor: Actor | undefined }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const menuId = useId();
  const mayPublish = can(actor, 'articles.publish');

  function close(): void {
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <header
      className="grid grid-cols-[minmax(0,1fr)_auto_auto_auto] items-center border-b lg:sticky lg:top-0 lg:flex lg:h-svh lg:flex-col lg:items-stretch lg:border-e lg:border-b-0 print:hidden"
      onKeyDown={({ key }) => key === 'Escape' && isOpen && close()}
    >
      <Nameplate />
      <div className="flex items-center lg:gap-2 lg:px-5 lg:pb-4">
        {mayPublish && (
          <ButtonLink to={writeAddress()} className="min-w-11 grow max-sm:px-0">
            <SquarePen size={17} /> <span className="max-sm:sr-only">{t('Write')}</span>
          </ButtonLink>
        )}
        <FindButton className={clsx('lg:border-edge', !mayPublish && 'lg:grow')}>
          {!mayPublish && <span className="max-lg:hidden">{t('Jump to')}</span>}
        </FindButton>
      </div>
      <ThemeSwitch className="lg:absolute lg:end-1.5 lg:bottom-1.5" />
      <IconButton
        ref={toggle}
        label={t('Menu')}
        aria-expanded={isOpen}
        aria-controls={menuId}
        className="needs-script me-1.5 lg:hidden"
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? <X size={22} /> : <Menu size={22} />}
      </IconButton>
      <nav
        id={menuId}
        aria-label={t('Dashboard')}
        className={clsx(
          'col-span-full grow border-t lg:flex lg:min-h-0 lg:flex-col',
          !isOpen && 'max-lg:hidden max-lg:noscript:block',
        )}
      >
        <DeskMenu actor={actor} {...facts} onChosen={() => setOpen(false)} />
      </nav>
    </header>
  );
}

function Nameplate(): ReactNode {
  const { name, isDemo } = useSite();
  return (
    <div className="py-2 ps-4 pe-2 sm:max-lg:ps-8 lg:px-5 lg:pt-5 lg:pb-3">
      <Link
        to="/"
        dir="auto"
        className="headline line-clamp-1 pt-1 text-xl lg:line-clamp-3 lg:text-[1.375rem]"
      >
        {name}
      </Link>
      <p className="text-xs text-muted">
        {t('Dashboard')}
        {isDemo && ` · ${t('Sample content')}`}
      </p>
    </div>
  );
}
