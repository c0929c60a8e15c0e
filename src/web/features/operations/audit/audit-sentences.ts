import type { AuditEntry } from '#contract/calls/audit.ts';
import type { SiteProfile } from '#contract/calls/site.ts';
import type { AuditAction } from '#contract/events.ts';
import { t } from '#contract/messages.ts';
import { providerNames } from '#contract/sign-in-failures.ts';
import type { Dates } from '#web/shared/formats/dates.ts';

/** What follows the actor's name. `%` stands for the subject's. */
const deeds: Record<AuditAction, string> = {
  'article.submitted': 'submitted %',
  'article.edited': 'edited %',
  'article.editDiscarded': 'discarded an edit of %',
  'article.editDeclined': 'declined an edit of %',
  'article.approved': 'approved %',
  'article.scheduled': 'scheduled %',
  'article.published': 'published % as scheduled',
  'article.publishedDirectly': 'published % without review',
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
  'user.roleChanged': 'changed the role of %',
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
  'user.emailChanged': 'changed the e-mail address of %',
  'user.recoveryCodeUsed': 'used a recovery code of %',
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
  'tag.added': 'added the tag %',
  'tag.renamed': 'renamed the tag %',
  'tag.moved': 'moved the tag %',
  'tag.removed': 'removed the tag %',
  'page.changed': 'changed the page %',
  'digest.rescheduled': 'changed the schedule of the digest',
  'site.imported': 'imported an archive',
  'site.changed': 'changed the settings',
  'site.exported': 'downloaded the export',
};

/** In the words of the settings' form. */
const settingNames: Record<keyof SiteProfile, string> = {
  name: 'Name',
  tagline: 'Tagline',
  logo: 'Logo',
  accent: 'Accent colour',
  timeZone: 'Time zone',
  companyText: 'Company text',
  socialLinks: 'Social links',
  sponsor: 'Sponsor',
  takesSubmissions: 'Accept submissions',
  pendingLimit: 'Pending articles per author',
};

/** Some details are the keys of settings or of a sign-in service. */
const namesOfKeys: Record<string, string> = {
  ...settingNames,
  tags: 'Tags',
  removedTags: 'Removed tags',
  plans: 'Plans',
  digest: 'Digest',
  ...providerNames,
  firebase: 'Firebase',
};

/** Their detail is an id, or repeats the subject's name. */
const withoutDetail =
  /^(article\.(submitted|edited|deleted|purged)|user\.(suspended|reinstated)|pass\.withdrawn|(publisher|page)\.\w+)$/;

const deletedRating = 'a review or feedback that has since been deleted';

interface Sentence {
  actor?: string;
  before: string;
  subject?: string;
  /** Tells the subject from others of the same name. */
  address?: string;
  after?: string;
  detail: string;
}

export function sentenceFor(entry: AuditEntry, dates: Dates): Sentence {
  const { action, actorId, actorName, subjectId, subjectName, subjectEmail } = entry;
  const detail = detailOf(entry, dates);
  // The actor's address stands beside the sentence.
  const address = (actorId !== subjectId && subjectEmail) || undefined;
  if (action === 'user.created' && !actorId)
    return { before: '', subject: subjectName ?? t('A closed account'), address, after: ' joined', detail };

  const actor = actorName ?? t('The system');
  if (action === 'user.demoted' && actorId === subjectId)
    return { actor, before: 'gave up the admin role', detail };
  const [before = '', after] = (action in deeds ? deeds[action as AuditAction] : `recorded ${action}`).split(
    '%',
  );
  if (after === undefined) return { actor, before, detail };
  if (action.startsWith('opinion.') && !subjectName)
    return { actor, before: before.replace('feedback from ', deletedRating), detail };
  return { actor, before, subject: subjectOf(entry), address, after, detail };
}

function subjectOf({ action, subjectId, subjectName }: AuditEntry): string {
  if (action.startsWith('article.')) return subjectName ? `“${subjectName}”` : 'a deleted article';
  return subjectName ?? (action === 'page.changed' ? subjectId : 'a closed account');
}

function detailOf({ action, detail, subjectName }: AuditEntry, dates: Dates): string {
  if (action === 'tag.added') return detail === subjectName ? '' : `As “${detail}”`;
  if (action === 'article.scheduled') return `For ${dates.withTime(detail)}`;
  if (action === 'site.changed' || action === 'user.identityLinked')
    return detail.replace(/\w+/g, (key) => namesOfKeys[key] ?? key);
  return withoutDetail.test(action) ? '' : detail;
}
