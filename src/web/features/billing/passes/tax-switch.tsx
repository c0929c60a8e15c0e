import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { DeskSection } from '#web/shared/desk/desk-section.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';

/** A setting of the site, so it does not wait for the plans to be saved. */
export function TaxSwitch({ hasRenewing }: { hasRenewing: boolean }): ReactNode {
  const { collectsTax, gateway, support } = useSite();
  const { revalidate } = useRevalidator();
  if (!hasRenewing && !support.isOn && !collectsTax) return null;

  async function toggle(): Promise<void> {
    await api('PATCH /site/settings', { body: { collectsTax: !collectsTax } });
    await revalidate();
  }

  return (
    <DeskSection
      title={t('Tax')}
      note={
        support.isOn
          ? t('For new subscriptions and monthly support, and not for what is paid once.')
          : t('For new subscriptions, and not for passes.')
      }
    >
      <div className="text-sm">
        <p aria-live="polite" className="font-semibold">
          {collectsTax ? t('Stripe Tax is on.') : t('Stripe Tax is off, so no tax is worked out.')}
        </p>
        <p className="mt-1 text-soft">
          {gateway === 'test'
            ? t('The test gateway collects no tax either way.')
            : t(
                'It collects nothing until your Stripe account has a head office and a tax registration. The doctor command checks both.',
              )}
        </p>
      </div>
      <ActionButton className="self-start" action={toggle}>
        {collectsTax ? t('Switch Stripe Tax off') : t('Switch Stripe Tax on')}
      </ActionButton>
    </DeskSection>
  );
}
