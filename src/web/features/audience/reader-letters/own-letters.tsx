import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { letterPath } from '#contract/addresses.ts';
import type { OwnLetter } from '#contract/calls/reader-letters.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { confirm, toast } from '#web/ui/popups.ts';
import { PrintedLetter } from './printed-letter.tsx';

const standings = {
  waiting: { label: msg('With the editor'), tone: 'pending' },
  published: { label: msg('Published'), tone: 'success' },
  declined: { label: msg('Not chosen'), tone: 'neutral' },
} as const;

export function OwnLetters({ letters }: { letters: OwnLetter[] }): ReactNode {
  return (
    <ul className="divide-y">
      {letters.map((letter) => (
        <Entry key={letter._id} letter={letter} />
      ))}
    </ul>
  );
}

function Entry({ letter: { _id: id, sent, sentAt, status, reason } }: { letter: OwnLetter }): ReactNode {
  const { revalidate } = useRevalidator();
  const { lettersPage } = useSite();

  async function withdraw(): Promise<void> {
    const text = t('It is deleted for good, and leaves the letters page if it stands there.');
    if (
      !(await confirm({
        title: t('Withdraw this letter?'),
        text,
        confirmLabel: t('Withdraw|take back one’s own letter'),
      }))
    )
      return;
    await api('DELETE /letters/:id', { params: { id } }).catch((error: unknown) => {
      if (!isOvertaken(error)) throw error;
    });
    toast(t('Your letter is withdrawn.'));
    await revalidate();
  }

  return (
    <li
      data-row
      className="grid grid-cols-1 items-start gap-x-8 gap-y-2 py-5 md:grid-cols-[minmax(0,1fr)_auto]"
    >
      <div className="max-w-2xl">
        <p className="small-print flex flex-wrap items-center gap-x-3">
          <Badge tone={standings[status].tone}>{t(standings[status].label)}</Badge>
          {useDates().short(sentAt)}
        </p>
        <h3 dir="auto" className="headline mt-1.5 text-xl wrap-anywhere">
          {sent.title}
        </h3>
        {reason && (
          <p className="mt-2 text-sm whitespace-pre-line wrap-anywhere">
            {t('The editor writes: “{reason}”', { reason })}
          </p>
        )}
        <details>
          <summary className="link cursor-pointer py-3 text-sm">{t('As you sent it')}</summary>
          <PrintedLetter letter={sent} />
        </details>
      </div>
      <div className="flex flex-wrap gap-2">
        {status === 'published' && lettersPage !== 'off' && (
          <ButtonLink to={letterPath(id)} variant="secondary" size="small">
            {t('Read it in the paper')}
          </ButtonLink>
        )}
        <ActionButton variant="text" className="text-danger" action={withdraw}>
          {t('Withdraw|take back one’s own letter')}
        </ActionButton>
      </div>
    </li>
  );
}
