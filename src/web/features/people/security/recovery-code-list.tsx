import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useLeaveGuard } from '#web/shared/forms/use-leave-guard.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { confirm } from '#web/ui/popups.ts';

export function RecoveryCodeList({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  useLeaveGuard(confirmLeaving);
  const heading = t('Recovery codes for {site}. Each works once.', { site: useSite().name });
  const text = [heading, '', ...codes, ''].join('\n');
  return (
    <>
      <ul className="grid gap-y-1.5 border-y py-4 font-mono text-sm">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="mt-6 flex flex-wrap gap-2">
        <a
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          download="recovery-codes.txt"
          className={buttonClass({ variant: 'secondary' })}
        >
          {t('Download')}
        </a>
        <Button onClick={onDone}>{t('I have saved them')}</Button>
      </div>
    </>
  );
}

function confirmLeaving(): Promise<boolean> {
  return confirm({
    title: t('Leave without your recovery codes?'),
    text: t('They are not shown again.'),
    confirmLabel: t('Leave'),
    cancelLabel: t('Stay'),
  });
}
