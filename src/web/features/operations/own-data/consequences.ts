import type { Holdings } from '#contract/calls/own-data.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import type { Dates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { perLanguage } from '#web/shared/formats/per-language.ts';

interface Consequence {
  subject: string;
  text: string;
}

const lists = perLanguage((tag) => new Intl.ListFormat(tag));

/** What deleting the account does. */
export function consequencesOf(holdings: Holdings, dates: Dates): Consequence[] {
  return [
    { subject: t('Published articles'), text: forPublished(holdings) },
    ...forCoWritten(holdings),
    ...forLetters(holdings),
    { subject: t('Unpublished work'), text: forUnpublished(holdings) },
    ...forSubscriptions(holdings),
    { subject: t('Pass'), text: forPass(holdings, dates) },
    { subject: t('Payments'), text: forPayments(holdings) },
    { subject: t('Everything else'), text: forTheRest(holdings) },
  ];
}

function forPublished({ publishedArticles: count }: Holdings): string {
  if (count === 0) return t('You have none.');
  return t(
    'The paper keeps your {count, plural, one {# published article} other {# published articles}}, with the publisher’s name in place of yours. To take one down, delete it in My Articles first.',
    { count },
  );
}

function forCoWritten({ coWrittenArticles, publishedBylines }: Holdings): Consequence[] {
  if (!coWrittenArticles && !publishedBylines) return [];
  const text = t(
    'A story that names somebody else stays under the other names, published or not. One that you sent in passes to the first other account that it names, or else to the desk.',
  );
  return [{ subject: t('Co-written work'), text }];
}

function forLetters({ letters: count }: Holdings): Consequence[] {
  if (!count) return [];
  const text = t('We delete your {count, plural, one {# letter} other {# letters}}, published or not.', {
    count,
  });
  return [{ subject: t('Letters to the editor'), text }];
}

function forUnpublished({ unpublishedArticles, drafts, waitingEdits }: Holdings): string {
  const things = [
    ...counted(
      msg('{count, plural, one {# unpublished article} other {# unpublished articles}}'),
      unpublishedArticles,
    ),
    ...counted(msg('{count, plural, one {# draft} other {# drafts}}'), drafts),
    ...counted(msg('{count, plural, one {# unapproved edit} other {# unapproved edits}}'), waitingEdits),
  ];
  return things.length > 0 ? weDelete(things) : t('You have none.');
}

function forSubscriptions({ subscriptions: count }: Holdings): Consequence[] {
  if (!count) return [];
  const text = t(
    '{count, plural, one {Your subscription ends} other {Your # subscriptions end}} at once. Nothing more is charged, and nothing is refunded.',
    { count },
  );
  return [{ subject: t('Subscription'), text }];
}

function forPass({ passEndsAt }: Holdings, dates: Dates): string {
  if (!passEndsAt) return t('You have no running pass.');
  return t('Your pass runs until {time}. It ends at once, and is not refunded.', {
    time: dates.withTime(passEndsAt),
  });
}

function forPayments({ payments: count }: Holdings): string {
  if (count === 0) return t('You have made none.');
  return t(
    'The paper keeps the record of your {count, plural, one {# payment} other {# payments}}, without your name or address.',
    { count },
  );
}

function forTheRest({ comments = 0, reviews, savedArticles, liveGifts, emailVerified }: Holdings): string {
  const things = [
    t('profile'),
    t('photo'),
    ...counted(msg('{count, plural, one {# comment} other {# comments}}'), comments),
    ...counted(msg('{count, plural, one {# review} other {# reviews}}'), reviews),
    ...counted(msg('{count, plural, one {# saved article} other {# saved articles}}'), savedArticles),
    ...counted(msg('{count, plural, one {# gift link} other {# gift links}}'), liveGifts),
  ];
  if (emailVerified) return weDelete([...things, t('any newsletter subscription')]);
  return joinSentences(
    weDelete(things),
    t('Your address is not verified, so a newsletter sent to it goes on until you unsubscribe.'),
  );
}

function weDelete(things: string[]): string {
  return t('We delete your {things}.', { things: lists().format(things) });
}

function counted(things: Message, count: number): string[] {
  return count > 0 ? [t(things, { count })] : [];
}
