/** The class of the part of an article that needs a pass or an account. Structured data points to it. */
export const paidText = 'paid-text';

/** For the start and the offer, which make way when an author or a free read gets the whole text. */
export const hiddenOnceOpen = '[article:has([data-own-text])_&]:hidden';
