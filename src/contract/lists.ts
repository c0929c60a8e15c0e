import { type Message, msg, t } from './messages.ts';

export const listAccesses = ['all', 'paying'] as const;
export type ListAccess = (typeof listAccesses)[number];

/** Where a form that asks for a confirmation link stands. */
export const signUpPlaces = ['page', 'article', 'story', 'front'] as const;
export type SignUpPlace = (typeof signUpPlaces)[number];

/** How somebody came onto a list. `earlier` is from before that was recorded. */
export const consentSources = [...signUpPlaces, 'digest', 'choices', 'import', 'earlier'] as const;
export type ConsentSource = (typeof consentSources)[number];

/** What a letter's links carry: whose it is, and where it came from. */
export interface LetterLink {
  token: string;
  listId?: string;
  editionId?: string;
}

/** The page on which a reader leaves a list or chooses others. */
export function choicesPath(link: LetterLink): string {
  return `/newsletters/choices?${queryOf(link)}`;
}

/** For `List-Unsubscribe`. */
export function oneClickPath(link: LetterLink): string {
  return `/api/newsletters/unsubscribe?${queryOf(link)}`;
}

function queryOf({ token, listId, editionId }: LetterLink): string {
  return String(
    new URLSearchParams({ token, ...(listId && { list: listId }), ...(editionId && { edition: editionId }) }),
  );
}

export const listLimits = { lists: 50, welcome: 5_000, importBytes: 20 * 1024 * 1024 } as const;

export const subscriberFileTooLarge = msg('The file is larger than the limit of 20 MB.');

/** Why a plain sign-up form sent nothing. */
export const signUpTroubles = ['address', 'closed', 'limit'] as const;
export type SignUpTrouble = (typeof signUpTroubles)[number];

export function signUpPath(listId?: string): string {
  return listId ? `/newsletters?list=${encodeURIComponent(listId)}` : '/newsletters';
}

export function isSignUpPath(address: string): boolean {
  return /^\/newsletters(?:\?list=[^&#]+)?$/.test(address);
}

export function listIdIn(signUpAddress: string): string {
  return new URLSearchParams(signUpAddress.split('?')[1]).get('list') ?? '';
}

/** The list that a form names. One that names none gets the paper's first choice. */
export function listToOffer<List extends { _id: string; isUnderArticles: boolean }>(
  offered: List[],
  listId: string,
): List | undefined {
  if (listId) return offered.find(({ _id }) => _id === listId);
  return offered.find(({ isUnderArticles }) => isUnderArticles) ?? offered[0];
}

const consentWords: Record<ConsentSource, Message> = {
  page: msg('Confirmed by mail, from the newsletters page'),
  article: msg('Confirmed by mail, from the form under articles'),
  story: msg('Confirmed by mail, from a form in a story'),
  front: msg('Confirmed by mail, from a front page'),
  digest: msg('Chose it through the digest’s links'),
  choices: msg('Chose it through a letter’s link'),
  import: msg('Imported'),
  earlier: msg('Confirmed by mail or imported, before the way was recorded'),
};

export function describeConsent(consent: {
  source: ConsentSource;
  detail: string;
  movedFromName: string | null;
}): string {
  const { source, detail, movedFromName: list } = consent;
  const way = t(consentWords[source]);
  const how = detail ? t('{way}: {detail}', { way, detail }) : way;
  return list === null ? how : t('{how} (for {list}, and moved here by an admin)', { how, list });
}
