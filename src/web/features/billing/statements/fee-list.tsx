import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { Statement } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Button } from '#web/ui/button.tsx';
import { FeeDialog } from './fee-dialog.tsx';

/** The fees of the open month. */
export function FeeList({ statements, currency }: { statements: Statement[]; currency: string }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const { revalidate } = useRevalidator();
  const fees = statements.flatMap(({ fees, payeeName }) => fees.map((fee) => ({ ...fee, payeeName })));
  const withdraw = (id: string): Promise<unknown> =>
    api('DELETE /storyFees/:id', { params: { id } }).finally(() => void revalidate());

  return (
    <DeskSection title={t('Fees')} note={t('A fee agreed for a story comes on top of the pool.')}>
      {fees.length > 0 && (
        <ul className="border-t border-ink text-sm">
          {fees.map((fee) => (
            <li key={fee._id} className="flex items-center gap-4 border-b py-2">
              <div className="min-w-0 grow">
                <bdi className="font-medium">{fee.title}</bdi>
                <p className="small-print">
                  <bdi>{fee.payeeName}</bdi>
                </p>
              </div>
              <span className="flex-none tabular-nums">{formatMoney(fee)}</span>
              <ActionButton
                variant="text"
                className="flex-none"
                aria-label={t('Withdraw the fee for “{title}”', { title: fee.title })}
                action={() => withdraw(fee._id)}
              >
                {t('Withdraw')}
              </ActionButton>
            </li>
          ))}
        </ul>
      )}
      <Button variant="secondary" className="self-start" onClick={() => setAdding(true)}>
        {t('Add a fee')}
      </Button>
      {isAdding && <FeeDialog currency={currency} onClose={() => setAdding(false)} />}
    </DeskSection>
  );
}
