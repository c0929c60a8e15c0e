/** The class of the part of an article that needs a pass. Structured data points to it. */
export const paidText = 'paid-text';

/** For the teaser and the offer, which make way when a locked article's author is shown the rest. */
export const hiddenFromAuthor = '[article:has([data-own-text])_&]:hidden';
