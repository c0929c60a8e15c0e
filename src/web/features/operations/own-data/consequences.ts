import type { Holdings } from '#contract/calls/own-data.ts';
import { t } from '#contract/messages.ts';
import { countOf } from '#web/shared/formats/counts.ts';
import type { Dates } from '#web/shared/formats/dates.ts';

const list = new Intl.ListFormat('en');

/** What deleting the account does, by subject. */
export function consequencesOf(holdings: Holdings, dates: Dates): Record<string, string> {
  const { publishedArticles, passEndsAt, payments } = holdings;
  const unpublished = counted({
    'unpublished article': holdings.unpublishedArticles,
    draft: holdings.drafts,
    'unapproved edit': holdings.waitingEdits,
  });
  const rest = counted({
    review: holdings.reviews,
    'saved article': holdings.savedArticles,
    'gift link': holdings.liveGifts,
  });
  return {
    'Published articles':
      publishedArticles > 0
        ? `The paper keeps your ${countOf(publishedArticles, 'published article')}, with the publisher’s name in place of yours. To take one down, delete it in My Articles first.`
        : t('You have none.'),
    'Unpublished work':
      unpublished.length > 0 ? `We delete your ${list.format(unpublished)}.` : t('You have none.'),
    Pass: passEndsAt
      ? `Your pass runs until ${dates.withTime(passEndsAt)}. It ends at once, and is not refunded.`
      : t('You have no running pass.'),
    Payments:
      payments > 0
        ? `The paper keeps the record of your ${countOf(payments, 'payment')}, without your name or address.`
        : t('You have made none.'),
    'Everything else': holdings.emailVerified
      ? `We delete your ${list.format(['profile', 'photo', ...rest, 'any digest subscription'])}.`
      : `We delete your ${list.format(['profile', 'photo', ...rest])}. Your address is not verified, so a digest sent to it goes on until you unsubscribe.`,
  };
}

function counted(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([thing, count]) => (count > 0 ? countOf(count, thing) : []));
}
