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
