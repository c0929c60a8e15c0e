/** Set by `npm run test:matrix`, which repeats on every database, role and width what `npm test` tries once. */
export const isWholeMatrix = Boolean(process.env.WHOLE_MATRIX);
