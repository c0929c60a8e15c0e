import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { enteredPassword } from '#contract/fields.ts';
import { msg, t } from '#contract/messages.ts';
import { api, openApi } from '#web/api/api.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { inPlace } from '#web/shared/site/reading-addresses.ts';
import { carryNews } from '#web/ui/carried-news.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { PasswordField } from '#web/ui/form/password-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';

export interface AddressLink {
  token: string;
  email: string;
  /** The reader is signed in to the account that the link is for. */
  isOwn: boolean;
  /** Where they were heading when they asked for it. */
  destination?: string;
}

const purposes = {
  verify: { call: 'POST /auth/verify-email', label: msg('Verify Address'), title: msg('Address Verified') },
  change: { call: 'POST /auth/confirm-email', label: msg('Confirm Address'), title: msg('Address Changed') },
} as const;

export function VerifyAddressForm({
  link,
  purpose,
}: {
  link: AddressLink;
  purpose: keyof typeof purposes;
}): ReactNode {
  const { token, email, isOwn, destination = '/' } = link;
  const { call, label, title } = purposes[purpose];
  const { refresh } = useSession();
  const navigate = useNavigate();
  const form = useZodForm(z.object({ password: isOwn ? z.string() : enteredPassword }), { password: '' });

  async function verify({ password }: { password: string }): Promise<void> {
    if (isOwn) await api(call, { body: { token } });
    else await openApi(call, { body: { token, password } });
    const next = isOwn && destination === '/' ? '/profilePage' : destination;
    await carryNews({ title: t(title), text: email, duration: 2000 }, () => navigate(next, inPlace));
    if (isOwn) await refresh();
  }

  return (
    <Form form={form} onSubmit={verify}>
      {!isOwn && (
        <PasswordField
          label={t('Password')}
          hint={t('The one that you chose for this account.')}
          autoComplete="current-password"
          {...form.register('password')}
        />
      )}
      <SubmitButton className="mt-1">{t(label)}</SubmitButton>
    </Form>
  );
}
