import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import { type Payee, payeeForm } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { KeptForm } from '#web/shared/forms/kept-form.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { Pager } from '#web/ui/pager.tsx';

export interface PayeePage {
  payees: Payee[];
  page: number;
  totalPages: number;
}

export function PayeeList({ payees, ...paging }: PayeePage): ReactNode {
  const [edited, setEdited] = useState<Payee>();
  return (
    <DeskSection
      title={t('Payees')}
      note={t('The account that sees a publisher’s statements. Authors see their own.')}
    >
      <ul className="border-t border-ink text-sm">
        {payees.map((payee) => {
          const { _id, publisherName: name, account } = payee;
          return (
            <li key={_id} className="flex items-center justify-between gap-4 border-b py-2">
              <div className="min-w-0">
                <bdi className="font-medium">{name}</bdi>
                <p className="small-print wrap-anywhere">
                  <bdi>{account ? `${account.name} · ${account.email}` : t('No account is named')}</bdi>{' '}
                  {account?.isVerified === false && <Badge tone="pending">{t('Address not verified')}</Badge>}
                </p>
              </div>
              <Button
                variant="text"
                size="small"
                className="flex-none"
                aria-label={t('Choose the payee of {name}', { name })}
                onClick={() => setEdited(payee)}
              >
                {t('Choose')}
              </Button>
            </li>
          );
        })}
      </ul>
      <Pager {...paging} />
      {edited && <PayeeDialog payee={edited} onClose={() => setEdited(undefined)} />}
    </DeskSection>
  );
}

function PayeeDialog({ payee, onClose }: { payee: Payee; onClose: () => void }): ReactNode {
  const form = useZodForm(payeeForm, { email: payee.account?.email ?? '' });
  const { revalidate } = useRevalidator();
  const params = { id: payee._id };

  async function after(change: Promise<unknown>): Promise<void> {
    await change;
    await revalidate();
    onClose();
  }

  return (
    <Dialog
      size="small"
      title={t('Payee of {name}', { name: payee.publisherName })}
      description={t('They see all its statements, earlier ones too, and with them each month’s revenue.')}
      onClose={onClose}
    >
      <KeptForm
        subject={`payee-${payee._id}`}
        form={form}
        onSubmit={(body) => after(api('PUT /publishers/:id/payee', { params, body }))}
      >
        <TextField
          label={t('E-mail address of their account')}
          type="email"
          autoComplete="off"
          {...form.register('email')}
        />
        <div className="flex flex-wrap items-center justify-end gap-3">
          {payee.account && (
            <ActionButton
              variant="text"
              className="me-auto"
              action={() => after(api('DELETE /publishers/:id/payee', { params }))}
            >
              {t('Remove')}
            </ActionButton>
          )}
          <Button variant="secondary" onClick={onClose}>
            {t('Cancel')}
          </Button>
          <SubmitButton>{t('Save')}</SubmitButton>
        </div>
      </KeptForm>
    </Dialog>
  );
}
