const withCommas = new Intl.NumberFormat('en-US');

/** 12,400 */
export function formatCount(count: number): string {
  return withCommas.format(count);
}

/** '1 view', '12,400 views' */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}
