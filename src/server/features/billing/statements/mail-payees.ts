import { t } from '#contract/messages.ts';
import { formatSums } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { readMonth } from './read-statements.ts';

/** Call this inside the transaction that closes the month. */
export async function mailPayees(tx: Database, month: string, now: Date): Promise<void> {
  const willing = tx
    .selectFrom('users')
    .select('email')
    .where('wantsMail', '=', 1)
    .where('isSuspended', '=', 0);
  const subject = (): string => t('Your statement for {month}', { month: nameOfMonth(month) });
  for (const { _id: id, payeeName, payeeEmail, totals } of (await readMonth(tx, month, now)).statements) {
    const payee = await willing.where('email', '=', payeeEmail ?? '').executeTakeFirst();
    if (!id || !payee) continue;
    const letter = (): Letter => ({
      to: payee.email,
      subject: subject(),
      heading: subject(),
      paragraphs: [t('The month is closed, and this is what the paper owes for it. It is paid separately.')],
      rows: [
        { label: t('Payee'), value: payeeName },
        { label: t('Total'), value: formatSums(totals) },
      ],
      button: { label: t('View your statement'), path: `/statements/${id}` },
      optOut: { label: t('Turn these e-mails off'), path: '/notifications' },
    });
    await inLanguageOfReader(tx, payee, () => queueMail(tx, letter(), now));
  }
}
