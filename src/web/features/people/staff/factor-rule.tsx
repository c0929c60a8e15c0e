import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { confirm, toast } from '#web/ui/popups.ts';

/** `own` is the admin's second factor, which is required exactly when everybody's is. */
export function FactorRule({ own: { isRequired, enabledAt } }: { own: SecondFactor }): ReactNode {
  const { revalidate } = useRevalidator();

  async function change(): Promise<void> {
    const question = {
      title: t('Require two-step sign-in?'),
      text: t('Staff without it can at once do only what a reader can, until they have set it up.'),
      confirmLabel: t('Yes, require it'),
    };
    if (!isRequired && !(await confirm(question))) return;
    await api('PUT /staff/secondFactor', { body: { isRequired: !isRequired } });
    await revalidate();
    toast(
      isRequired
        ? t('Two-step sign-in is no longer required.')
        : t('Two-step sign-in is now required of staff.'),
    );
  }

  return (
    <DeskSection title={t('Two-step sign-in')}>
      <p className="text-sm text-soft">
        {isRequired
          ? t(
              'It is required. Staff without it can do only what a reader can, and nobody on the staff can switch it off.',
            )
          : t(
              'It is each person’s own choice. If you require it, a stolen password is not enough to publish.',
            )}
      </p>
      {enabledAt ? (
        <ActionButton className="self-start" action={change}>
          {isRequired ? t('Stop requiring it') : t('Require it of staff')}
        </ActionButton>
      ) : (
        <ButtonLink to="/security" variant="secondary" size="small" className="self-start">
          {t('Set up your own first')}
        </ButtonLink>
      )}
    </DeskSection>
  );
}
