import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { ListedUser } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { markStaff } from '#web/shared/session/root-marks.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { carryNews } from '#web/ui/carried-news.ts';
import { announce, confirm, toast } from '#web/ui/popups.ts';

export function MakeAdmin({ user }: { user: ListedUser }): ReactNode {
  const { refresh } = useSession();

  async function promote(): Promise<void> {
    const isSure = await confirm({
      title: t('Are you sure?'),
      text: t(
        '{name} ({email}) will be able to publish, delete and change anything, and to remove other admins.',
        { name: user.name, email: user.email },
      ),
      confirmLabel: t('Yes, make admin!'),
    });
    if (!isSure) return;
    await api('PATCH /users/:id', { params: { id: user._id } });
    await refresh();
    void announce({
      title: t('User Promoted!'),
      text: t('{name} has been successfully made an admin.', { name: user.name }),
    });
  }

  return (
    <ActionButton variant="text" action={promote}>
      {t('Make Admin')}
    </ActionButton>
  );
}

export function Demote({ user }: { user: ListedUser }): ReactNode {
  const { me, refresh } = useSession();
  const navigate = useNavigate();
  const isSelf = me?._id === user._id;

  async function demote(): Promise<void> {
    const isSure = await confirm({
      title: t('Are you sure?'),
      text: isSelf
        ? t('You will lose the dashboard at once, and only another admin can give it back.')
        : t('{name} ({email}) will lose the dashboard at once, and keep their account and articles.', {
            name: user.name,
            email: user.email,
          }),
      confirmLabel: t('Yes, demote'),
    });
    if (!isSure) return;
    await api('DELETE /users/:id/admin', { params: { id: user._id } });
    if (isSelf) markStaff(false);
    await carryNews(
      t('{name} is no longer an admin.', { name: user.name }),
      isSelf ? () => navigate('/') : refresh,
    );
  }

  return (
    <ActionButton variant="text" action={demote}>
      {t('Demote')}
    </ActionButton>
  );
}

export function Suspension({ user }: { user: ListedUser }): ReactNode {
  const { refresh } = useSession();
  const params = { id: user._id };

  async function suspend(): Promise<void> {
    const isSure = await confirm({
      title: t('Are you sure?'),
      text: joinSentences(
        t(
          '{name} ({email}) will be signed out, and cannot sign in until you reinstate them. Their articles stay as they are.',
          { name: user.name, email: user.email },
        ),
        user.billedFor.length > 0 &&
          t(
            'Whatever they subscribe to is canceled, and runs to the end of what was paid for. Reinstating them does not resume it.',
          ),
      ),
      confirmLabel: t('Yes, suspend'),
    });
    if (!isSure) return;
    await api('PUT /users/:id/suspension', { params });
    await refresh();
    toast(t('{name} is suspended.', { name: user.name }));
  }

  async function reinstate(): Promise<void> {
    await api('DELETE /users/:id/suspension', { params });
    await refresh();
    toast(t('{name} can sign in again.', { name: user.name }));
  }

  return (
    <ActionButton variant="text" action={user.isSuspended ? reinstate : suspend}>
      {user.isSuspended ? t('Reinstate') : t('Suspend')}
    </ActionButton>
  );
}
