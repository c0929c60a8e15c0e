import { detailsPath } from '#contract/addresses.ts';
import { rememberedPath, remembering } from '#web/shared/session/remembered-path.ts';

// The plan and the article travel in the address, so that they outlast a sign-in on the way.

/** A step of the checkout for `plan`, which keeps the article and the code that `search` names. */
export function checkoutPath(
  step: '/subscriptions' | '/payment',
  plan: string | undefined,
  search: URLSearchParams,
): string {
  const kept = [...search].filter(([name]) => ['article', 'from', 'code'].includes(name));
  return `${step}?${new URLSearchParams(plan === undefined ? kept : [['plan', plan], ...kept]).toString()}`;
}

/** Where an offer's button leads. The plan is chosen by then, and most visitors have no account. */
export function buyingPath(plan: string, from: string, isSignedIn: boolean): string {
  const payment = checkoutPath('/payment', plan, new URLSearchParams({ from }));
  return isSignedIn ? payment : remembering('/signUp', payment);
}

/** The value of the plan that `path` is the payment page of. */
export function planPaidAt(path: string): string | undefined {
  const [page, query] = path.split('?');
  return (page === '/payment' && new URLSearchParams(query).get('plan')) || undefined;
}

/** The page that the reader left in order to pay, named by an article's id or by its path. */
export function leftPath(search: URLSearchParams): string {
  const article = search.get('article') ?? '';
  return /^\w+$/.test(article) ? detailsPath(article) : rememberedPath(search);
}
