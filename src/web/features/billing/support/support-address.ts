/** The support page, which keeps the article that the reader came `from`. */
export function supportPath(from: string, named: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...named, ...(from !== '/' && { from }) }).toString();
  return query ? `/support?${query}` : '/support';
}
