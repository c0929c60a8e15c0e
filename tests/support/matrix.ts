/** Set by `npm run test:matrix`, which repeats on every database, role and width what `npm test` tries once. */
export const isWholeMatrix = Boolean(process.env.WHOLE_MATRIX);

/** Of cases that try one behaviour, `npm test` takes the first few. */
export const firstOf = (cases, count = 1) => (isWholeMatrix ? cases : cases.slice(0, count));

/** False on PostgreSQL in `npm test`, for a slow test that needs only one database, in a file that runs on both. */
export const isMainRun = isWholeMatrix || process.env.TEST_DATABASE !== 'postgres';
