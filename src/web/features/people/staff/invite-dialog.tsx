import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { type MadeInvitation, staffRole } from '#contract/calls/staff.ts';
import { emailField } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { invitationDays } from '#contract/staff-invitations.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { RoleRadios } from './role-radios.tsx';

const typedForm = z.object({
  role: staffRole,
  email: z
    .string()
    .transform((text) => text.trim() || undefined)
    .pipe(emailField().optional()),
});

interface InviteDialogProps {
  onMade: (invitation: MadeInvitation) => void;
  onClose: () => void;
}

export function InviteDialog({ onMade, onClose }: InviteDialogProps): ReactNode {
  const hasMail = useSite().mail !== 'off';
  const form = useZodForm(typedForm, { role: 'reporter', email: '' });
  const isMailed = useWatch({ control: form.control, name: 'email' }).trim() !== '';
  return (
    <Dialog
      title={t('Invite to the Staff')}
      description={t('An invitation is for one person, and lapses after {days} days.', {
        days: invitationDays,
      })}
      onClose={onClose}
    >
      <KeptForm
        subject="staffInvitation"
        form={form}
        onSubmit={async (body) => onMade(await api('POST /staffInvitations', { body }))}
      >
        {hasMail ? (
          <TextField
            label={t('Email')}
            type="email"
            autoComplete="off"
            hint={t('Leave it empty to get a link that you pass on yourself.')}
            {...form.register('email')}
          />
        ) : (
          <p className="text-sm text-soft">
            {t('This site sends no mail, so you get a link to pass on yourself.')}
          </p>
        )}
        <RoleRadios roles={staffRole.options} inputOf={() => form.register('role')} />
        <SubmitButton className="self-start">
          {isMailed ? t('Send invitation') : t('Make a link')}
        </SubmitButton>
      </KeptForm>
    </Dialog>
  );
}
