/** The buyer has one of the seats. */
export const groupSize = { min: 2, max: 500 };
