import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { z } from 'zod';
import { invitedAddresses } from '#contract/calls/groups.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';

/** A list copied from a mail program has names too: `"Desk, News" <news@example.com>`. */
function addressesIn(text: string): string[] {
  return text
    .replace(/"[^"]*"\s*</g, '<')
    .split(/[\n,;]/)
    .flatMap((entry) => entry.split(/[\s<>]+/).filter((word) => word.includes('@') || !entry.includes('<')));
}

const typedForm = z.object({
  emails: z.string().transform(addressesIn).pipe(invitedAddresses),
});

export function InviteForm(): ReactNode {
  const form = useZodForm(typedForm, { emails: '' });
  const { revalidate } = useRevalidator();

  async function invite(body: z.output<typeof typedForm>): Promise<void> {
    const { insertedIds } = await api('POST /seats', { body });
    form.reset(undefined, { keepFieldsRef: true });
    toast(
      t('{count, plural, one {The invitation is on its way.} other {# invitations are on their way.}}', {
        count: insertedIds.length,
      }),
    );
    await revalidate();
  }

  return (
    <KeptForm subject="invitations" form={form} onSubmit={invite}>
      <TextArea
        label={t('Invite by address')}
        hint={t('One on each line. Each gets a letter, and a seat is kept for them.')}
        dir="ltr"
        rows={3}
        autoCapitalize="none"
        {...form.register('emails')}
      />
      <SubmitButton className="self-start">{t('Send invitations')}</SubmitButton>
    </KeptForm>
  );
}
