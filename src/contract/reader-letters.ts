/** `closed` shows the letters that are published, and takes no new ones. */
export const lettersPageStates = ['off', 'open', 'closed'] as const;
export type LettersPageState = (typeof lettersPageStates)[number];

export const letterStatuses = ['waiting', 'published', 'declined'] as const;
export type LetterStatus = (typeof letterStatuses)[number];
