import { clsx } from 'clsx';
import { Bell, House, LogOut, type LucideIcon, Menu, X } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Link, NavLink } from 'react-router';
import { type Message, msg, t } from '#contract/messages.ts';
import type { Actor } from '#contract/permissions.ts';
import { useLogOut } from '#web/shared/session/use-log-out.ts';
import { useUnread } from '#web/shared/session/use-unread.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { WriteLink } from '#web/shared/site/write-link.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { rich } from '#web/ui/rich.tsx';
import { ThemeSwitch } from '#web/ui/theme-switch.tsx';
import { deskLinksFor, type WaitingCounts } from './desk-links.ts';

const entryClass =
  'flex min-h-11 items-center gap-3 px-4 text-sm text-soft -outline-offset-2 hover:bg-wash aria-[current=page]:bg-wash aria-[current=page]:font-semibold aria-[current=page]:text-accent sm:max-lg:px-8 lg:px-5 lg:pointer-fine:min-h-8';
const groupStart = 'mt-1.5 border-t pt-1.5';

/** A sidebar on a wide screen; on a narrow one, a top bar whose menu unfolds. */
export function DeskSidebar({
  actor,
  waiting,
}: {
  actor: Actor | undefined;
  waiting: WaitingCounts | undefined;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const menuId = useId();
  const unread = useUnread();
  const links = deskLinksFor(actor, useSite().mail === 'outbox');

  function close(): void {
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <header
      className="grid grid-cols-[minmax(0,1fr)_auto_auto_auto] items-center border-b lg:sticky lg:top-0 lg:flex lg:h-svh lg:flex-col lg:items-stretch lg:overflow-y-auto lg:border-e lg:border-b-0 print:hidden"
      onKeyDown={({ key }) => key === 'Escape' && isOpen && close()}
    >
      <Nameplate />
      <WriteLink
        className="lg:mx-5 lg:-mt-2 lg:mb-3 lg:border-edge lg:pointer-fine:min-h-9"
        labelClassName="max-sm:sr-only"
      />
      <ThemeSwitch className="lg:order-last lg:m-2.5 lg:flex-none" />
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
        className={clsx('col-span-full grow border-t py-2', !isOpen && 'max-lg:hidden max-lg:noscript:block')}
      >
        <ul onClick={() => setOpen(false)}>
          {links.map((link) => (
            <li key={link.to} className={clsx(link.startsGroup && groupStart)}>
              <Entry link={link} count={link.queue && waiting?.[link.queue]} />
            </li>
          ))}
          <li className={groupStart}>
            <Entry
              link={{ to: '/notifications', label: msg('Notifications'), icon: Bell }}
              count={unread.count}
            />
          </li>
          <li>
            <Entry link={{ to: '/', label: msg('Home'), icon: House }} />
          </li>
          <li>
            <LogoutEntry />
          </li>
        </ul>
      </nav>
    </header>
  );
}

function Nameplate(): ReactNode {
  const { name, isDemo } = useSite();
  return (
    <div className="px-4 py-2 sm:max-lg:px-8 lg:px-5 lg:py-6">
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

function LogoutEntry(): ReactNode {
  const logOut = useLogOut('/signIn');
  return (
    <button type="button" className={clsx(entryClass, 'needs-script w-full')} onClick={() => void logOut()}>
      <LogOut size={17} /> {t('Logout')}
    </button>
  );
}

function Entry({
  link: { to, label, icon: Icon },
  count = 0,
}: {
  link: { to: string; label: Message; icon: LucideIcon };
  count?: number;
}): ReactNode {
  return (
    <NavLink to={to} className={entryClass}>
      <Icon size={17} />
      <span className="grow">{t(label)}</span>
      {count > 0 && (
        <Badge tone="pending" className="tabular-nums">
          {rich('{count, number}<unseen> waiting</unseen>', {
            count,
            unseen: (words) => <span className="sr-only">{words}</span>,
          })}
        </Badge>
      )}
    </NavLink>
  );
}
