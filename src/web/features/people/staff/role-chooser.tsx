import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { role as roleField } from '#contract/calls/accounts.ts';
import type { ListedUser } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { roles } from '#contract/permissions.ts';
import { api } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/popups.ts';
import { RoleRadios } from './role-radios.tsx';

const roleForm = z.object({ role: roleField });

export function RoleChooser({ user }: { user: ListedUser }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="text" size="small" onClick={() => setOpen(true)}>
        {t('Change role')}
      </Button>
      {isOpen && <RoleDialog user={user} onClose={() => setOpen(false)} />}
    </>
  );
}

function RoleDialog({ user, onClose }: { user: ListedUser; onClose: () => void }): ReactNode {
  const { me, refresh } = useSession();
  const form = useZodForm(roleForm, { role: user.role });
  const chosen = useWatch({ control: form.control, name: 'role' });
  const { name, email } = user;

  async function save(body: z.output<typeof roleForm>): Promise<void> {
    const { modifiedCount } = await api('PUT /users/:id/role', { params: { id: user._id }, body });
    onClose();
    await refresh();
    const values = { name, role: body.role };
    toast(
      modifiedCount > 0
        ? t(
            '{name} is now {role, select, admin {an admin} editor {an editor} reporter {a reporter} moderator {a moderator} other {a reader}}.',
            values,
          )
        : t(
            '{name} is already {role, select, admin {an admin} editor {an editor} reporter {a reporter} moderator {a moderator} other {a reader}}.',
            values,
          ),
    );
  }

  return (
    <Dialog
      title={t('Change Role')}
      description={
        user.isSuspended
          ? t('For {name} ({email}). Reinstate them first to give them another role on the staff.', {
              name,
              email,
            })
          : t('For {name} ({email}). It takes effect at once.', { name, email })
      }
      onClose={onClose}
    >
      <Form form={form} onSubmit={save} className="whitespace-normal">
        <RoleRadios
          roles={roles}
          inputOf={(role) => ({
            ...form.register('role'),
            autoFocus: role === user.role,
            disabled: user.isSuspended && role !== 'reader' && role !== user.role,
          })}
        />
        {me?._id === user._id && chosen !== user.role && (
          <Notice kind="pending">
            {t('You will lose this page at once, and only another admin can give it back.')}
          </Notice>
        )}
        <SubmitButton className="self-start">{t('Save Role')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
