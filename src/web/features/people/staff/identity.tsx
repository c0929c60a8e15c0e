import type { ReactNode } from 'react';
import type { ListedUser } from '#contract/calls/staff.ts';
import { Avatar } from '#web/ui/avatar.tsx';

export function Identity({ user }: { user: ListedUser }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Avatar name={user.name} src={user.photoURL} size="small" />
      <div className="min-w-0">
        <bdi className="font-semibold">{user.name}</bdi>
        <p className="small-print">{user.email}</p>
      </div>
    </div>
  );
}
