import { type ReactNode, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { MadeInvitation, StaffInvitation } from '#contract/calls/staff.ts';
import { t } from '#contract/messages.ts';
import { CopyLink } from '#web/shared/forms/copy-link.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/popups.ts';
import { InvitationTable } from './invitation-table.tsx';
import { InviteDialog } from './invite-dialog.tsx';

export function Invitations({ invitations }: { invitations: StaffInvitation[] }): ReactNode {
  const { revalidate } = useRevalidator();
  const { mail } = useSite();
  const [isInviting, setInviting] = useState(false);
  const [link, setLink] = useState<string>();

  function show({ path }: MadeInvitation): void {
    if (path) setLink(path);
    else
      toast(mail === 'outbox' ? t('The invitation is in the Outbox.') : t('The invitation is on its way.'));
  }

  return (
    <section aria-label={t('Invitations')}>
      <div className="mb-3 flex flex-wrap items-center justify-between gap-3">
        <h2 className="headline text-xl">{t('Invitations')}</h2>
        <Button className="needs-script" onClick={() => setInviting(true)}>
          {t('Invite somebody')}
        </Button>
      </div>
      {invitations.length > 0 ? (
        <InvitationTable invitations={invitations} onRenewed={show} />
      ) : (
        <p className="border-t pt-3 text-sm text-muted">{t('No invitation is open.')}</p>
      )}
      {isInviting && (
        <InviteDialog
          onClose={() => setInviting(false)}
          onMade={(invitation) => {
            setInviting(false);
            show(invitation);
            void revalidate();
          }}
        />
      )}
      {link && (
        <Dialog
          title={t('Pass This Link On')}
          description={t(
            'Whoever accepts it first gets the role, so send it privately. It is not shown again.',
          )}
          onClose={() => setLink(undefined)}
        >
          <CopyLink label={t('Link of the invitation')} path={link} />
        </Dialog>
      )}
    </section>
  );
}
