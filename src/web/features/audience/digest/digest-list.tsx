import { type ReactNode, useState } from 'react';
import type { DigestOverview, DigestPreview } from '#contract/calls/digest.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/popups.ts';
import { frequencyNames } from './wording.ts';

/** The daily or the weekly list: its size, its next edition, and ways to see that early. */
export function DigestList({ frequency, subscribers, nextAt }: DigestOverview['lists'][number]): ReactNode {
  const dates = useDates();
  const { mail } = useSite();
  const [preview, setPreview] = useState<DigestPreview>();

  async function openPreview(): Promise<void> {
    setPreview(await api('GET /digest/preview', { query: { frequency } }));
  }

  async function sendTest(): Promise<void> {
    const { to } = await api('POST /digest/test', { body: { frequency } });
    toast(mail === 'outbox' ? t('The test is in the outbox') : t('Test sent to {email}', { email: to }));
  }

  return (
    <section aria-label={t(frequencyNames[frequency])} className="border-t border-ink pt-4 pb-7">
      <h2 className="eyebrow">{t(frequencyNames[frequency])}</h2>
      <p className="headline mt-2 text-3xl tabular-nums">
        {t('{subscribers, plural, one {# subscriber} other {# subscribers}}', { subscribers })}
      </p>
      <p className="small-print mt-1">
        {nextAt ? t('Next: {time}', { time: dates.withTime(nextAt) }) : t('Not being sent')}
      </p>
      <div className="mt-4 flex flex-wrap gap-2">
        <ActionButton action={openPreview}>{t('Preview|verb')}</ActionButton>
        {mail !== 'off' && <ActionButton action={sendTest}>{t('Send me a test')}</ActionButton>}
      </div>
      {preview && (
        <Dialog
          title={frequency === 'daily' ? t('The next daily edition') : t('The next weekly edition')}
          description={
            preview.isNew
              ? t('Subject: {subject}', { subject: preview.subject })
              : t('Nothing is new so far, so none would be sent. The latest articles stand in here.')
          }
          size="large"
          closesOnOutsideClick
          onClose={() => setPreview(undefined)}
        >
          <iframe
            title={t('The mail')}
            sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
            srcDoc={preview.html.replace('<head>', '<head><base target="_blank">')}
            className="h-[62dvh] w-full border"
          />
        </Dialog>
      )}
    </section>
  );
}
