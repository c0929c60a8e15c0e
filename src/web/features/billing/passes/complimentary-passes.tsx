import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { toast } from '#web/ui/popups.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';

/** A reader's complimentary passes that have time left, so that one given by mistake can be taken back. */
export function ComplimentaryPasses({ userId }: { userId: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const dates = useDates();
  const passes = useQuery({
    queryKey: ['passes', userId],
    queryFn: () =>
      api('GET /users/:id/passes', { params: { id: userId }, query: { limit: limits.pageSize } }),
    gcTime: 0,
  });
  const given = passes.data?.items.filter(
    ({ payment, state }) => !payment && (state === 'running' || state === 'upcoming'),
  );

  async function withdraw(id: string): Promise<void> {
    await api('POST /passes/:id/withdraw', { params: { id } });
    toast(t('The pass has been withdrawn.'));
    await Promise.all([passes.refetch(), revalidate()]);
  }

  if (!given?.length) return <RetryNotice title={t('Earlier passes could not be loaded.')} query={passes} />;
  return (
    <section className="mt-6 border-t pt-4 text-sm">
      <h3 className="font-semibold">{t('Already given')}</h3>
      <ul>
        {given.map(({ _id, startsAt, endsAt }) => (
          <li key={_id} className="flex items-center justify-between gap-4">
            {t('{from} to {to}', { from: dates.short(startsAt), to: dates.short(endsAt) })}
            <ActionButton variant="text" action={() => withdraw(_id)}>
              {t('Withdraw')}
            </ActionButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
