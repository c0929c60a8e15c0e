import type { EventFacts, EventName } from '#contract/events.ts';
import type { Topic } from './page-cache.ts';

type Outdating<Name extends EventName> = (event: EventFacts[Name] & { subjectId: string }) => Topic[];

const nothing = (): Topic[] => [];
const everything = (): Topic[] => ['site'];
const readers = (): Topic[] => ['readers'];
const article = ({ subjectId }: { subjectId: string }): Topic[] => ['articles', `article:${subjectId}`];
const updates = ({ subjectId }: { subjectId: string }): Topic[] => [`updates:${subjectId}`];
const person = ({ subjectId }: { subjectId: string }): Topic[] => [`person:${subjectId}`];
const front = ({ isOnEveryPage }: { isOnEveryPage: boolean }): Topic[] => [isOnEveryPage ? 'site' : 'front'];
const ratings = ({ about }: { about: string }): Topic[] => ['ratings', `ratings:${about}`];

/** A decision that puts a text on the site, or takes one off, also records `articles.wentLive` or `article.takenDown`. */
const outdatedBy: { [Name in EventName]: Outdating<Name> } = {
  'articles.wentLive': ({ ids }) => ['articles', ...ids.map((id) => `article:${id}` as const)],
  'article.takenDown': article,
  // Every footer links to the corrections while there is one.
  'article.corrected': everything,
  'article.correctionRemoved': everything,
  'article.madePremium': article,
  'article.madeRegistered': article,
  'article.madeFree': article,
  'article.bylineRemoved': article,
  'article.featured': article,
  'article.unfeatured': article,
  'article.coverageStarted': article,
  'article.coverageEnded': article,
  'article.updatePosted': updates,
  'article.updateCorrected': updates,
  'article.updateRemoved': updates,
  'article.updatePinned': updates,
  'article.updateUnpinned': updates,
  'article.shared': nothing,
  'article.named': nothing,
  'article.submitted': nothing,
  'article.edited': nothing,
  'article.copyEdited': nothing,
  'article.slugChosen': nothing,
  'article.dateChosen': nothing,
  'article.tagged': nothing,
  'article.untagged': nothing,
  'article.moved': nothing,
  'article.editDiscarded': nothing,
  'article.editDeclined': nothing,
  'article.approved': nothing,
  'article.republished': nothing,
  'article.scheduled': nothing,
  'article.published': nothing,
  'article.publishedDirectly': nothing,
  'article.declined': nothing,
  'article.changesRequested': nothing,
  'article.noted': nothing,
  'article.unpublished': nothing,
  'article.deleted': nothing,
  'article.restored': nothing,
  'article.purged': nothing,

  'story.marginCommented': nothing,
  'story.marginCommentDeleted': nothing,
  'draft.shared': nothing,
  'draft.unshared': nothing,
  'draft.linkMade': nothing,
  'draft.linkWithdrawn': nothing,
  'article.linkMade': nothing,
  'article.linkWithdrawn': nothing,

  'admin.created': readers,
  'user.created': readers,
  'user.signedUp': nothing,
  'user.deleted': everything,
  'user.profileChanged': person,
  'guest.edited': person,
  'user.promoted': nothing,
  'user.demoted': nothing,
  'user.roleChanged': nothing,
  // A biography is hidden meanwhile.
  'user.suspended': everything,
  'user.renewalStopped': nothing,
  'user.reinstated': everything,
  'user.emailVerified': nothing,
  'user.emailChanged': nothing,
  'user.identityLinked': nothing,
  'user.passwordChanged': nothing,
  'user.passwordReset': nothing,
  'user.secondFactorOn': nothing,
  'user.secondFactorOff': nothing,
  'user.recoveryCodesRenewed': nothing,
  'user.recoveryCodeUsed': nothing,

  'invitation.made': nothing,
  'invitation.renewed': nothing,
  'invitation.withdrawn': nothing,
  'invitation.accepted': nothing,

  'pass.bought': readers,
  'pass.given': readers,
  'pass.givenToMany': readers,
  'pass.withdrawn': readers,
  'payment.refunded': readers,
  'payment.disputed': readers,
  'payment.upheld': readers,
  'subscription.started': readers,
  'subscription.changed': readers,
  'subscription.ended': readers,
  'subscription.paid': readers,
  'subscription.abandoned': nothing,
  'support.given': nothing,
  'offer.added': nothing,
  'offer.withdrawn': nothing,
  'plans.changed': everything,

  // They change who belongs to an audience, and none of its pages.
  'institution.added': nothing,
  'institution.edited': nothing,
  'institution.withdrawn': nothing,
  'group.invited': nothing,
  'group.joined': nothing,
  'group.seatFreed': nothing,
  'share.changed': nothing,
  'share.stopped': nothing,
  'statement.closed': nothing,
  'statement.paid': nothing,
  'statement.unpaid': nothing,
  'fee.agreed': nothing,
  'fee.withdrawn': nothing,
  'payee.named': nothing,
  'payee.removed': nothing,

  'opinion.given': ratings,
  'opinion.approved': ratings,
  'opinion.hidden': ratings,
  'opinion.deleted': ratings,

  'publisher.added': () => ['publishers'],
  'publisher.deleted': () => ['publishers'],
  // Its name stands on every one of its articles.
  'publisher.edited': everything,
  'tag.added': everything,
  'tag.renamed': everything,
  'tag.moved': everything,
  'tag.removed': everything,
  'page.changed': everything,
  'front.published': front,
  'front.outdated': front,
  'front.scheduled': nothing,
  'front.unscheduled': nothing,
  'front.draftDiscarded': nothing,
  'digest.rescheduled': everything,
  'site.changed': everything,
  'import.ended': everything,
  'archive.addressed': everything,
  'archive.indexed': () => ['articles'],
  'file.uploaded': nothing,
  'file.cleanedUp': nothing,
  'media.kept': nothing,
  // Any page may crop it.
  'picture.edited': ({ isRefocused }) => (isRefocused ? ['site'] : []),
  'file.deleted': nothing,
  'picture.deleted': nothing,
  'picture.cleanedUp': nothing,
  'site.imported': nothing,
  'site.secondFactorRequired': nothing,
  'site.secondFactorWaived': nothing,
  'site.exported': nothing,
  'site.readersExported': nothing,
  'site.payersAdopted': nothing,
};

export function topicsOutdatedBy<Name extends EventName>(
  event: EventFacts[Name] & { name: Name; subjectId: string },
): Topic[] {
  const outdating: Outdating<Name> = outdatedBy[event.name];
  return outdating(event);
}
