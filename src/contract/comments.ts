export const commentStatuses = ['held', 'shown', 'removed', 'deleted'] as const;
export type CommentStatus = (typeof commentStatuses)[number];

/** `site` follows the paper's setting. A closed thread is shown, and takes no more. */
export const commentSwitches = ['site', 'on', 'closed', 'off'] as const;
export const ratingSwitches = ['site', 'on', 'off'] as const;

export const defaultCommentSettings = {
  isOn: false,
  who: 'verified' as const,
  approval: 'newcomers' as const,
  firstFew: 2,
  closeAfterDays: 30,
  listedWords: [],
};

export const commentsOnPage = 20;
/** Under a comment in the thread. The rest are on the page of its conversation. */
export const repliesInThread = 3;
export const editMinutes = 15;

/** What follows a story's address in a link to one comment, on whichever page that now stands. */
export function commentLink(id: string): string {
  return `?comment=${id}#${commentAnchor(id)}`;
}

export function commentAnchor(id: string): string {
  return `comment-${id}`;
}

export function leadsToComments(path: string): boolean {
  return /#comment(s$|-)/.test(path);
}
