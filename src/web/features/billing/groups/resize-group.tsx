import { type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { sizeForm } from '#contract/calls/groups.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useShowSubscription } from '#web/features/billing/subscriptions/use-subscription.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { toast } from '#web/ui/popups.ts';
import { type SeatPrice, SeatTotal } from './seat-total.tsx';

interface ResizeProps {
  size: number;
  seatPrice: SeatPrice;
}

export function ResizeGroup(props: ResizeProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" onClick={() => setOpen(true)}>
        {t('Change seats')}
      </Button>
      {isOpen && <ResizeDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ResizeDialog({ size, seatPrice, onClose }: ResizeProps & { onClose: () => void }): ReactNode {
  const form = useZodForm(sizeForm, { seats: String(size) });
  const typed = useWatch({ control: form.control, name: 'seats' });
  const show = useShowSubscription('group');

  async function resize(body: { seats: number }): Promise<void> {
    await api('PATCH /group', { body });
    await show(await api('GET /subscription', { query: { purpose: 'group' } }));
    onClose();
    toast(t('The group has {seats} seats.', body));
  }

  return (
    <Dialog
      size="small"
      title={t('Change seats')}
      description={t(
        'More seats are charged now, for the rest of this period. Fewer are credited to your next invoice.',
      )}
      onClose={onClose}
    >
      <Form form={form} onSubmit={resize}>
        <TextField
          label={t('Seats')}
          hint={t('Your own included.')}
          inputMode="numeric"
          {...form.register('seats')}
        />
        <SeatTotal price={seatPrice} typed={typed} />
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>{t('Change seats')}</SubmitButton>
        </div>
      </Form>
    </Dialog>
  );
}
