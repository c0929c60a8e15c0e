import type { AuditEntry } from '#contract/calls/site.ts';
import type { Dates } from '#web/features/site/dates.ts';

/** What follows the actor's name. `%` stands for the subject's. */
const deeds: Record<string, string> = {
  'article.submitted': 'submitted %',
  'article.edited': 'edited %',
  'article.editDiscarded': 'discarded an edit of %',
  'article.editDeclined': 'declined an edit of %',
  'article.approved': 'approved %',
  'article.scheduled': 'scheduled %',
  'article.published': 'published % as scheduled',
  'article.declined': 'declined %',
  'article.changesRequested': 'asked for changes to %',
  'article.noted': 'wrote a note on %',
  'article.unpublished': 'unpublished %',
  'article.republished': 'republished %',
  'article.corrected': 'added a correction to %',
  'article.correctionRemoved': 'removed a correction from %',
  'article.madePremium': 'made % premium',
  'article.madeFree': 'made % free',
  'article.featured': 'featured %',
  'article.unfeatured': 'stopped featuring %',
  'article.deleted': 'moved % to the bin',
  'article.restored': 'restored % from the bin',
  'article.purged': 'deleted % from the bin for good',
  'admin.created': 'created an admin account for %',
  'user.created': 'created an account for %',
  'user.deleted': 'was deleted by its owner',
  'user.promoted': 'made % an admin',
  'user.demoted': 'took the admin role from %',
  'user.suspended': 'suspended %',
  'user.reinstated': 'reinstated %',
  'user.profileChanged': 'changed the profile of %',
  'user.emailVerified': 'confirmed the e-mail address of %',
  'user.identityLinked': 'linked an outside sign-in to %',
  'user.passwordChanged': 'changed the password of %',
  'user.passwordReset': 'reset the password of %',
  'user.secondFactorOn': 'turned on two-step sign-in for %',
  'user.secondFactorOff': 'turned off two-step sign-in for %',
  'user.recoveryCodesRenewed': 'renewed the recovery codes of %',
  'pass.bought': 'bought a pass',
  'pass.given': 'gave a pass to %',
  'pass.withdrawn': 'withdrew a pass from %',
  'payment.refunded': 'refunded a payment by %',
  'payment.disputed': 'recorded a dispute over a payment by %',
  'payment.upheld': 'recorded that a disputed payment by % stands',
  'plans.changed': 'changed the plans',
  'opinion.approved': 'approved feedback from %',
  'opinion.hidden': 'hid feedback from %',
  'opinion.deleted': 'deleted a review or feedback',
  'publisher.added': 'added the publisher %',
  'publisher.edited': 'edited the publisher %',
  'publisher.deleted': 'deleted the publisher %',
  'picture.deleted': 'deleted a picture',
  'picture.cleanedUp': 'removed a picture that nothing used',
  'page.changed': 'changed a page',
  'site.imported': 'imported an archive',
  'site.changed': 'changed the settings',
  'site.exported': 'downloaded the export',
};

/** Their detail is an id, or repeats the subject's name. */
const withoutDetail = /^(article\.(submitted|edited|deleted|purged)|pass\.withdrawn|publisher\.\w+)$/;

interface Sentence {
  actor: string;
  before: string;
  subject?: string;
  after?: string;
  detail: string;
}

export function sentenceFor(entry: AuditEntry, dates: Dates): Sentence {
  const { action, actorName, subjectName } = entry;
  const [before = '', after] = (deeds[action] ?? `recorded ${action}`).split('%');
  const isArticle = action.startsWith('article.');
  const name = subjectName ?? (isArticle ? 'a deleted article' : 'a former reader');
  return {
    actor: actorName ?? 'The system',
    before,
    subject: after === undefined ? undefined : isArticle && subjectName ? `“${name}”` : name,
    after,
    detail: detailOf(entry, dates),
  };
}

function detailOf({ action, detail }: AuditEntry, dates: Dates): string {
  if (action === 'article.scheduled') return `For ${dates.withTime(detail)}`;
  if (action === 'site.changed') return detail.replace(/[A-Z]/g, ' $&').toLowerCase();
  return withoutDetail.test(action) ? '' : detail;
}
