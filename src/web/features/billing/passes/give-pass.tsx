import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import { passLength } from '#contract/calls/plans.ts';
import type { ListedUser } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import type { PassLength } from '#contract/pass-length.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/popups.ts';
import { ComplimentaryPasses } from './complimentary-passes.tsx';
import { LengthFields } from './length-fields.tsx';

export function GivePass({ user }: { user: ListedUser }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="text" size="small" onClick={() => setOpen(true)}>
        {t('Give Pass')}
      </Button>
      {isOpen && <GivePassDialog user={user} onClose={() => setOpen(false)} />}
    </>
  );
}

function GivePassDialog({ user, onClose }: { user: ListedUser; onClose: () => void }): ReactNode {
  const form = useZodForm(passLength, { length: '30', unit: 'day' });
  const { revalidate } = useRevalidator();
  const dates = useDates();
  const { name, email } = user;

  async function give(body: PassLength): Promise<void> {
    const { subscriptionPeriod } = await api('POST /users/:id/passes', { params: { id: user._id }, body });
    onClose();
    toast(t('{name} has a pass until {time}.', { name, time: dates.withTime(subscriptionPeriod) }));
    await revalidate();
  }

  return (
    <Dialog
      size="small"
      title={t('Give a complimentary pass')}
      description={
        user.subscriptionPeriod
          ? t('For {name} ({email}). It starts when their present pass ends.', { name, email })
          : t('For {name} ({email}). It starts at once.', { name, email })
      }
      onClose={onClose}
    >
      <Form form={form} onSubmit={give}>
        {user.billedFor.some((purpose) => purpose !== 'support') && (
          <Notice title={t('Their subscription goes on charging.')}>
            {t('The pass is of use only once that is canceled. You can cancel it under Readers.')}
          </Notice>
        )}
        <LengthFields length={form.register('length')} unit={form.register('unit')} />
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>{t('Give Pass')}</SubmitButton>
        </div>
      </Form>
      {user.subscriptionPeriod && <ComplimentaryPasses userId={user._id} />}
    </Dialog>
  );
}
