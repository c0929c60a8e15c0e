import { type ReactNode, useState } from 'react';
import type { SecondFactor } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { AddressStatus } from '#web/features/people/accounts/address-status.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SectionHeading } from '#web/ui/page.tsx';
import { type FactorChange, SecondFactorDialog } from './second-factor-dialog.tsx';

export function SecondFactorSection({ factor }: { factor: SecondFactor }): ReactNode {
  const dates = useDates();
  const [change, setChange] = useState<FactorChange>();
  const { enabledAt, recoveryCodesLeft, needsVerifiedAddress, isRequired } = factor;
  return (
    <section aria-labelledby="second-factor">
      <SectionHeading
        id="second-factor"
        title={t('Two-step sign-in')}
        actions={<Badge tone={enabledAt ? 'success' : 'neutral'}>{enabledAt ? t('On') : t('Off')}</Badge>}
      />
      <p className="font-serif text-lg">
        {enabledAt
          ? t(
              'Since {date}, signing in asks for a code from your authenticator app. Recovery codes left: {count}.',
              { date: dates.long(enabledAt), count: recoveryCodesLeft },
            )
          : t(
              'Have every sign-in ask for a code from an app on your phone, so that a stolen password is not enough to get in.',
            )}
      </p>
      {isRequired && (
        <Notice kind={enabledAt ? 'info' : 'pending'} className="mt-5">
          {enabledAt
            ? t('The paper requires it of its staff, so it cannot be switched off.')
            : t(
                'The paper requires it of its staff. Until you have set it up, you can do only what a reader can.',
              )}
        </Notice>
      )}
      {needsVerifiedAddress && <VerifyFirst isOn={enabledAt !== null} />}
      <div className="mt-5 flex flex-wrap gap-2 empty:hidden">
        {enabledAt ? (
          <>
            <Button variant="secondary" onClick={() => setChange('renew')}>
              {t('Renew recovery codes')}
            </Button>
            {isRequired ? (
              <ButtonLink to="/dashboard" variant="quiet">
                {t('Open the dashboard')}
              </ButtonLink>
            ) : (
              <Button variant="quiet" onClick={() => setChange('off')}>
                {t('Switch off')}
              </Button>
            )}
          </>
        ) : (
          !needsVerifiedAddress && <Button onClick={() => setChange('on')}>{t('Set up')}</Button>
        )}
      </div>
      {change && <SecondFactorDialog change={change} factor={factor} onClose={() => setChange(undefined)} />}
    </section>
  );
}

function VerifyFirst({ isOn }: { isOn: boolean }): ReactNode {
  const { mail } = useSite();
  return (
    <div className="mt-5 flex flex-col gap-3 border-t-2 border-premium bg-premium-wash px-4 py-3 text-sm">
      <p>
        <strong className="block font-semibold">
          {isOn ? t('Verify your e-mail address') : t('Verify your e-mail address first')}
        </strong>
        {joinSentences(
          t('Until you do, a password reset by mail can switch two-step sign-in off.'),
          !isOn && t('You can set it up afterwards.'),
        )}
      </p>
      {mail === 'off' ? (
        <p>
          {t(
            'Open the link that you were mailed when you signed up, or reset your password. Then sign in again.',
          )}
        </p>
      ) : (
        <AddressStatus isVerified={false} />
      )}
    </div>
  );
}
