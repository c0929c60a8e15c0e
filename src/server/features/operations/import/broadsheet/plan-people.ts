import { t } from '#contract/messages.ts';
import { aRole } from '#contract/permissions.ts';
import { recordQueueEnd } from '#server/features/billing/passes/pass-queue.ts';
import { addSeparateGuest, findGuestId, guestKey } from '#server/features/newsroom/guests/guest-names.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { fold } from '#server/platform/fold.ts';
import { holderOf } from '../address-holder.ts';
import { separateAccountWarning, standInAddress } from '../stand-in-accounts.ts';
import { adoptSlugs } from './adopt-slugs.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan, requiredId } from './arrival.ts';

/** An account that is here already gets the person's work, and is itself left as it is. */
export async function planUser(user: Records['users'], arrival: Arrival): Promise<Plan | undefined> {
  const { db, ids, claims, warn } = arrival;
  const { id, name, joinedAt } = user;
  if (ids.users.has(id)) return undefined;
  const isHere = await exists(db.selectFrom('users').select('id').where('id', '=', id));
  const holder = isHere ? undefined : await holderOf(db, user.email);
  const known = isHere ? id : (claims.get(user.email) ?? (holder?.isProven ? holder.id : undefined));
  ids.users.set(id, known ?? id);
  claims.set(user.email, known ?? id);
  if (known) return undefined;

  const email = holder ? standInAddress('account', id) : user.email;
  if (holder) warn(separateAccountWarning(user));
  const role = user.isAdmin ? 'admin' : (user.role ?? 'reader');
  if (role !== 'reader')
    warn(t('{email} was {aRole}, and is an ordinary user here.', { email: user.email, aRole: aRole(role) }));
  return {
    once: id,
    async write(tx) {
      await tx
        .insertInto('users')
        .values({
          id,
          name,
          foldedName: fold(name),
          email,
          emailVerified: flag(user.isVerified && !holder),
          image: user.picture,
          jobTitle: user.jobTitle,
          biography: user.biography,
          isSuspended: flag(user.isSuspended),
          language: user.language,
          wantsMail: flag(user.wantsMail),
          wantsReplies: flag(user.wantsReplies),
          articlesView: user.articlesView,
          createdAt: joinedAt,
          updatedAt: joinedAt,
        })
        .execute();
      await adoptSlugs(tx, 'users', user);
    },
  };
}

/** A guest of the same name who is here already gets the stories. Namesakes within the export stay apart. */
export async function planGuest(guest: Records['guests'], arrival: Arrival): Promise<Plan | undefined> {
  const { db, ids } = arrival;
  const { id, name, picture: image, jobTitle, biography, createdAt } = guest;
  if (ids.guests.has(id)) return undefined;
  const namesake = isRepeated(arrival, guestKey(name)) ? undefined : await findGuestId(db, name);
  const known = (await exists(db.selectFrom('guests').select('id').where('id', '=', id))) ? id : namesake;
  ids.guests.set(id, known ?? id);
  if (known) return undefined;
  return {
    async write(tx) {
      await addSeparateGuest(tx, { id, name, image, jobTitle, biography, createdAt });
      await adoptSlugs(tx, 'guests', guest);
    },
  };
}

export async function planReview(review: Records['reviews'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, title, text, status, updatedAt } = review;
  const userId = requiredId(arrival, 'users', review.userId);
  const articleId = review.articleId && requiredId(arrival, 'articles', review.articleId);
  const subject = articleId ?? 'site';
  const same = arrival.db
    .selectFrom('opinions')
    .select('id')
    .where((eb) => eb.or([eb('id', '=', id), eb.and({ userId, subject })]));
  if (isRepeated(arrival, id, `${userId} ${subject}`) || (await exists(same))) return undefined;
  const row = {
    id,
    userId,
    articleId,
    subject,
    halfStars: review.rating * 2,
    title,
    text,
    status,
    updatedAt,
  };
  return {
    once: id,
    write: (tx) =>
      tx
        .insertInto('opinions')
        .values({ ...row, version: 1 })
        .execute(),
  };
}

export async function planPayment(payment: Records['payments'], arrival: Arrival): Promise<Plan | undefined> {
  const { db, ids, claims, act } = arrival;
  const { reference: intentId, invoice, ...fields } = payment;
  if (ids.payments.has(payment.id)) return undefined;
  const here = await db
    .selectFrom('payments')
    .select('id')
    .where((eb) => eb.or({ id: payment.id, intentId, invoiceId: invoice?.reference ?? '' }))
    .executeTakeFirst();
  const known = here?.id ?? claims.get(intentId);
  ids.payments.set(payment.id, known ?? payment.id);
  claims.set(intentId, known ?? payment.id);
  if (known) return undefined;

  const { reference: invoiceId, ...billed } = invoice ?? {};
  const row = {
    ...fields,
    ...billed,
    invoiceId,
    subscriptionId: optionalId(arrival, 'subscriptions', payment.subscriptionId ?? null),
    intentId,
    userId: optionalId(arrival, 'users', payment.userId),
    articleId: optionalId(arrival, 'articles', payment.articleId),
    checkAt: payment.status === 'disputed' ? act.at.toISOString() : null,
  };
  return { write: (tx) => tx.insertInto('payments').values(row).execute() };
}

export async function planPass(pass: Records['passes'], arrival: Arrival): Promise<Plan | undefined> {
  const userId = requiredId(arrival, 'users', pass.userId);
  const paymentId = optionalId(arrival, 'payments', pass.paymentId);
  const subscriptionId = optionalId(arrival, 'subscriptions', pass.subscriptionId ?? null);
  const same = arrival.db
    .selectFrom('passes')
    .select('id')
    .where((eb) => eb.or({ id: pass.id, paymentId: paymentId ?? '' }));
  // verbatim: a key
  if (isRepeated(arrival, pass.id, `paid by ${paymentId ?? pass.id}`) || (await exists(same)))
    return undefined;
  return {
    async write(tx) {
      await tx
        .insertInto('passes')
        .values({ ...pass, userId, paymentId, subscriptionId })
        .execute();
      await recordQueueEnd(tx, userId);
    },
  };
}

/** For a table of what a reader has done with an article. */
export function readerArticlePlanner(
  table: 'savedArticles' | 'freeReads',
): (record: Records[typeof table], arrival: Arrival) => Promise<Plan | undefined> {
  return async (record, arrival) => {
    const userId = requiredId(arrival, 'users', record.userId);
    const articleId = requiredId(arrival, 'articles', record.articleId);
    const same = arrival.db
      .selectFrom(table)
      .select('userId')
      .where((eb) => eb.and({ userId, articleId }));
    if (isRepeated(arrival, `${userId} ${articleId}`) || (await exists(same))) return undefined;
    const row = { ...record, userId, articleId };
    return { once: `${userId} ${articleId}`, write: (tx) => tx.insertInto(table).values(row).execute() };
  };
}
