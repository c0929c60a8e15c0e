import type { ReactNode } from 'react';
import { z } from 'zod';
import { requiredText } from '#contract/fields.ts';
import { msg, t } from '#contract/messages.ts';
import { openApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { Button } from '#web/ui/button.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Notice } from '#web/ui/notice.tsx';
import { rich } from '#web/ui/rich.tsx';
import type { CardFormProps } from './card-form.ts';

const testCards = [
  { number: '4242 4242 4242 4242', outcome: msg('{card} succeeds') },
  { number: '4000 0000 0000 0002', outcome: msg('{card} is declined') },
];
const failingLater = { number: '4000 0000 0000 0341', outcome: msg('{card} fails to renew') };

const schema = z.object({ card: requiredText(msg('Card number'), 40) });

export function TestCardForm({ isPayable, prepare, onPaid }: CardFormProps): ReactNode {
  async function pay(card: string): Promise<void> {
    const clientSecret = await prepare();
    if (!clientSecret) return;
    const { id } = await openApi('POST /test-payments/confirm', { body: { clientSecret, card } });
    onPaid(id);
  }

  return <TestCardEntry label={t('Pay Now')} isDisabled={!isPayable} onCard={pay} />;
}

interface TestCardEntryProps {
  label: string;
  isDisabled?: boolean;
  /** Also offers the card whose renewals fail. */
  isKept?: boolean;
  onCard: (card: string) => Promise<unknown>;
}

export function TestCardEntry({ label, isDisabled, isKept, onCard }: TestCardEntryProps): ReactNode {
  const form = useZodForm(schema, { card: '' });

  async function send({ card }: z.output<typeof schema>): Promise<void> {
    try {
      await onCard(card);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 402) throw error;
      form.setError('card', { message: error.message });
    }
  }

  return (
    <Form form={form} onSubmit={send}>
      <Notice title={t('Test gateway: no money is charged.')}>
        <p>{t('Do not enter a real card. Pick a test number:')}</p>
        <ul className="mt-1">
          {[...testCards, ...(isKept ? [failingLater] : [])].map(({ number, outcome }) => (
            <li key={number}>
              {rich(outcome, {
                card: (
                  <Button
                    variant="text"
                    size="small"
                    className="me-1 tabular-nums underline"
                    onClick={() => form.setValue('card', number, { shouldValidate: true })}
                  >
                    {number}
                  </Button>
                ),
              })}
            </li>
          ))}
        </ul>
      </Notice>
      <TextField
        label={t('Card number')}
        inputMode="numeric"
        autoComplete="off"
        controlClassName="tabular-nums"
        {...form.register('card')}
      />
      <SubmitButton disabled={isDisabled}>{label}</SubmitButton>
    </Form>
  );
}
