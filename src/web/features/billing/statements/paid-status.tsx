import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';

export function PaidStatus({ paidAt }: { paidAt: string | null }): ReactNode {
  const dates = useDates();
  if (!paidAt) return <Badge tone="pending">{t('Not paid yet')}</Badge>;
  return <Badge tone="success">{t('Paid {date}', { date: dates.short(paidAt) })}</Badge>;
}
