export type Asked = Record<'q' | 'publisher' | 'tag' | 'from' | 'to', string>;

export function askedIn(query: URLSearchParams): Asked {
  const valueOf = (name: string): string => query.get(name)?.trim() ?? '';
  return {
    q: valueOf('q'),
    publisher: valueOf('publisher'),
    tag: valueOf('tag'),
    from: valueOf('from'),
    to: valueOf('to'),
  };
}
