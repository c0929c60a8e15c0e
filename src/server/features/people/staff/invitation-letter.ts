import { t } from '#contract/messages.ts';
import { aRole } from '#contract/permissions.ts';
import { invitationDays, staffInvitationPath } from '#contract/staff-invitations.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import type { Mail } from '#server/features/base/mail/mail.ts';
import { hasMail } from '#server/features/base/mail/queue-mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { sign } from '#server/platform/signing.ts';
import { findInvitation } from './accept-invitation.ts';

interface Sending {
  id: string;
  queuedAt: string;
}

export const mailInvitation: JobKind<Sending> = { name: 'mail-staff-invitation' };

/** Gives the token that the letter will carry. */
export async function queueInvitation(tx: Database, secret: string, now: Date): Promise<string> {
  if (!(await hasMail(tx))) throw conflict(t('This site sends no mail. Invite by link instead.'), 'no-mail');
  const sending = { id: newId(), queuedAt: now.toISOString() };
  await enqueue(tx, mailInvitation, sending, now);
  return tokenOf(secret, sending);
}

/** An invitation that was withdrawn or renewed meanwhile, or has lapsed, is not sent. */
export async function sendInvitation(
  { db, secret, clock }: Platform,
  mail: Mail,
  sending: Sending,
): Promise<void> {
  const token = tokenOf(secret, sending);
  const invitation = await findInvitation(db, token);
  if (!invitation?.email || invitation.expiresAt <= clock.now().toISOString()) return;
  const { email, role, inviterName, expiresAt } = invitation;
  const { name: paper } = await readSettings(db);
  const letter: Letter = {
    to: email,
    subject: t('You are invited to the staff of {paper}', { paper }),
    heading: t('Join the staff'),
    paragraphs: [
      t('{inviterName} invites you to be {aRole} at {paper}.', { inviterName, aRole: aRole(role), paper }),
    ],
    button: { label: t('See the invitation'), path: staffInvitationPath(token) },
    footnote: t('The link works once, for {days} days, and only for an account with this address.', {
      days: invitationDays,
    }),
  };
  await mail.deliver({ ...sending, letter, expiresAt });
}

/** Derived, so that the queue never holds it, and a letter that is tried twice carries the same. */
function tokenOf(secret: string, { id }: Sending): string {
  // verbatim: a purpose
  return sign(secret, 'staff invitation', id).slice(0, 32);
}
