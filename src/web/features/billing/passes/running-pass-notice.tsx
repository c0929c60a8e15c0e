import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Notice } from '#web/ui/notice.tsx';

export function RunningPassNotice({ me }: { me: Me }): ReactNode {
  const dates = useDates();
  if (me.groupName !== undefined) {
    return (
      <Notice kind="success">
        {t('Premium articles are open to you already, through {group}.', { group: me.groupName })}
      </Notice>
    );
  }
  if (!me.subscriptionPeriod) return null;
  return (
    <Notice
      kind="success"
      title={t('Your pass runs until {time}.', { time: dates.withTime(me.subscriptionPeriod) })}
    >
      {t('A new pass starts when this one ends, so you lose no time.')}
    </Notice>
  );
}
