import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { ListedReader } from '#contract/calls/readers.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import type { Purpose } from '#contract/subscriptions.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { confirm, toast } from '#web/ui/popups.ts';

const words: Record<Purpose, { button: Message; question: Message }> = {
  plan: { button: msg('Cancel subscription'), question: msg('Cancel this subscription?') },
  group: { button: msg('Cancel group'), question: msg('Cancel this group’s subscription?') },
  support: { button: msg('Cancel monthly support'), question: msg('Cancel this monthly support?') },
};

/** An admin's button for each thing that a reader is charged for. */
export function CancelForReader({ reader }: { reader: ListedReader }): ReactNode {
  const { revalidate } = useRevalidator();
  const { _id: id, name, email, billedFor } = reader;

  async function cancel(purpose: Purpose): Promise<void> {
    const isSure = await confirm({
      title: t(words[purpose].question),
      text: t(
        '{name} ({email}) will not be charged for it again, and nothing is refunded. It runs to the end of what was paid for, and until then they can resume it.',
        { name, email },
      ),
      confirmLabel: t('Yes, cancel it'),
      cancelLabel: t('Keep it'),
    });
    if (!isSure) return;
    await api('DELETE /users/:id/subscription', { params: { id }, query: { purpose } });
    await revalidate();
    toast(t('It will not renew for {name}.', { name }));
  }

  return billedFor.map((purpose) => (
    <div key={purpose} className="text-end">
      <ActionButton variant="text" action={() => cancel(purpose)}>
        {t(words[purpose].button)}
      </ActionButton>
    </div>
  ));
}
