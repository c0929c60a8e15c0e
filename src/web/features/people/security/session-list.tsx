import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { Page } from '#contract/call.ts';
import type { OwnSession } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, type ButtonProps } from '#web/ui/button.tsx';
import { failureMessage } from '#web/ui/failure-message.ts';
import { SectionHeading } from '#web/ui/page.tsx';
import { toast } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';

export function SessionList({ sessions: { items, total } }: { sessions: Page<OwnSession> }): ReactNode {
  return (
    <section aria-labelledby="sessions" className="mt-14">
      <SectionHeading id="sessions" title={t('Where you are signed in')} />
      <ul className="-mt-3">
        {items.map((session) => (
          <SessionRow key={session._id} session={session} />
        ))}
      </ul>
      {total > items.length && (
        <p className="mt-4 text-sm text-soft">
          {t('And {count} more, used longer ago.', { count: total - items.length })}
        </p>
      )}
      {total > 1 && (
        <SignOutButton
          className="mt-6"
          end={() => api('DELETE /sessions')}
          done={t('Signed out everywhere else')}
        >
          {t('Sign out everywhere else')}
        </SignOutButton>
      )}
    </section>
  );
}

function SessionRow({ session }: { session: OwnSession }): ReactNode {
  const dates = useDates();
  const { _id: id, device, startedAt, lastUsedAt, isCurrent } = session;
  return (
    <li className="flex items-center justify-between gap-4 border-b py-4">
      <div className="min-w-0">
        <p className="font-serif text-lg">{device}</p>
        <p className="text-sm text-soft">{t('Started {time}', { time: dates.withTime(startedAt) })}</p>
        <p className="text-sm text-soft">
          {isCurrent ? t('In use now') : t('Last used {time}', { time: dates.withTime(lastUsedAt) })}
        </p>
      </div>
      {isCurrent ? (
        <Badge tone="success">{t('This device')}</Badge>
      ) : (
        <SignOutButton
          className="flex-none"
          aria-label={t('Sign out {device}', { device })}
          end={() => api('DELETE /sessions/:id', { params: { id } })}
          done={t('Signed out: {device}', { device })}
        >
          {t('Sign out')}
        </SignOutButton>
      )}
    </li>
  );
}

function SignOutButton({
  end,
  done,
  ...rest
}: ButtonProps & { end: () => Promise<unknown>; done: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const { submit, isBusy } = useSubmit(async () => {
    await end().then(
      () => toast(done),
      (error: unknown) => toast(failureMessage(error), 'error'),
    );
    await revalidate();
  });
  return <Button variant="secondary" busy={isBusy} onClick={() => void submit()} {...rest} />;
}
