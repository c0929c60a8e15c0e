export interface Filters {
  search: string;
  publisher: string;
  tags: string[];
}

/** A form without scripts repeats `tags`; links part them with commas. */
export function filtersIn(query: URLSearchParams | FormData): Filters {
  const valuesOf = (name: string): string[] =>
    query.getAll(name).filter((value) => typeof value === 'string');
  const tags = valuesOf('tags').flatMap((list) => list.split(',').map((tag) => tag.trim()));
  return {
    search: valuesOf('search')[0]?.trim() ?? '',
    publisher: valuesOf('publisher')[0]?.trim() ?? '',
    tags: [...new Set(tags)].filter(Boolean).sort(),
  };
}

/** The shortest query that means these filters; empty for none. */
export function queryOf({ search, publisher, tags }: Filters): string {
  const given = Object.entries({ search, publisher, tags: tags.join(',') }).filter(([, value]) => value);
  return new URLSearchParams(given).toString().replaceAll('%2C', ',');
}
