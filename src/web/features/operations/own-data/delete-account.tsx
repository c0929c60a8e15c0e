import { type ReactNode, useState } from 'react';
import type { OwnerProof } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { dropCopy, localCopies } from '#web/features/newsroom/drafts/local-copies.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { forgetAllTyping } from '#web/shared/forms/kept-typing.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SectionHeading } from '#web/ui/page.tsx';
import { consequencesOf } from './consequences.ts';
import { ProofDialog, type Standing } from './proof-dialog.tsx';

export function DeleteAccount(standing: Standing): ReactNode {
  const { me, enter } = useSession();
  const consequences = consequencesOf(standing.holdings, useDates());
  const [isAsking, setAsking] = useState(false);
  const [keepsName, setKeepsName] = useState(false);
  const { publishedArticles, publishedBylines = 0 } = standing.holdings;

  async function deleteAccount(body: OwnerProof): Promise<void> {
    await api('POST /me/deletion', { body: { ...body, keepsName } });
    if (me) {
      localCopies(me._id).forEach(dropCopy);
      forgetAllTyping(me._id);
    }
    await enter('/', { title: t('Your account has been deleted') });
  }

  return (
    <section aria-labelledby="delete" className="mt-14">
      <SectionHeading id="delete" title={t('Delete your account')} />
      <dl className="-mt-3 mb-6">
        {consequences.map(({ subject, text }) => (
          <div key={subject} className="grid items-baseline gap-y-1 border-b py-4 sm:grid-cols-[10rem_1fr]">
            <dt className="text-sm font-semibold">{subject}</dt>
            <dd className="font-serif text-lg leading-snug">{text}</dd>
          </div>
        ))}
      </dl>
      {standing.holdings.isLastAdmin ? (
        <Notice
          action={
            <ButtonLink to="/dashboard/allUsers" variant="secondary" size="small">
              {t('All Users')}
            </ButtonLink>
          }
        >
          {t('You are the only admin. Make another before you delete your account.')}
        </Notice>
      ) : (
        <Button variant="danger" onClick={() => setAsking(true)}>
          {t('Delete my account')}
        </Button>
      )}
      {isAsking && (
        <ProofDialog
          {...standing}
          title={t('Delete your account?')}
          description={t('This cannot be undone. If you want a copy of your data, download it first.')}
          submitLabel={t('Delete for good')}
          variant="danger"
          onSubmit={deleteAccount}
          onClose={() => setAsking(false)}
        >
          {publishedArticles + publishedBylines > 0 && (
            <Checkbox
              label={t('Keep my name on published stories')}
              hint={t(
                'It stays as a guest’s byline, with a page that lists them. Only an editor can change it later.',
              )}
              className="mb-5"
              checked={keepsName}
              onChange={({ target }) => setKeepsName(target.checked)}
            />
          )}
        </ProofDialog>
      )}
    </section>
  );
}
