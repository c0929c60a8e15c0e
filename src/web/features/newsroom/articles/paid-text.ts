/** The class of the part of an article that needs a pass. Structured data points to it. */
export const paidText = 'paid-text';
