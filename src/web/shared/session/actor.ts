import type { Me } from '#contract/calls/accounts.ts';
import type { Actor } from '#contract/permissions.ts';

/** For `can`. A screen only hides what the server would refuse. */
export function actorOf(me: Me): Actor;
export function actorOf(me: Me | undefined): Actor | undefined;
export function actorOf(me: Me | undefined): Actor | undefined {
  return (
    me && { id: me._id, role: me.role, hasPass: me.subscriptionPeriod !== null, groupName: me.groupName }
  );
}
