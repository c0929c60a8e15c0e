import * as Menu from '@radix-ui/react-dropdown-menu';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '#web/features/accounts/session.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { announce, confirm } from '#web/ui/popups.ts';

const itemClass =
  'flex min-h-11 cursor-pointer items-center justify-between px-4 text-sm font-medium -outline-offset-2 data-highlighted:bg-wash';

export function AccountMenu(): ReactNode {
  const { me, signOut } = useSession();
  const name = me?.name ?? '';

  async function logOut(): Promise<void> {
    const question = {
      title: 'Are you sure?',
      text: 'You will be signed out on this device.',
      confirmLabel: 'Yes, Logout',
    };
    if (!(await confirm(question))) return;
    await signOut('/').then(
      () => announce({ title: `${name} Logged out!`.trim() }),
      (error: unknown) =>
        announce({ title: 'You are still signed in', text: failureMessage(error), kind: 'error' }),
    );
  }

  return (
    <Menu.Root modal={false}>
      <Menu.Trigger aria-label="Account menu" className="grid size-11 place-items-center rounded-full">
        <Avatar name={name} src={me?.photoURL} size="small" />
      </Menu.Trigger>
      <Menu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        className="z-30 w-64 rounded-xs border border-ink bg-raised"
      >
        {me && (
          <Menu.Label className="border-b px-4 py-3">
            <p dir="auto" className="truncate font-serif text-lg font-semibold">
              {me.name}
            </p>
            <p className="small-print truncate">{me.email}</p>
          </Menu.Label>
        )}
        <Menu.Item asChild className={itemClass}>
          <Link to="/profilePage">
            Profile <Badge tone="accent">New</Badge>
          </Link>
        </Menu.Item>
        <Menu.Item className={itemClass} onSelect={() => void logOut()}>
          Logout
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}
