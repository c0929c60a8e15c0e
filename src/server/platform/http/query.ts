/** A form sends its empty fields too, so `?page=&limit=` asks for the defaults. */
export function withoutBlanks(query: unknown): object {
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ''));
}
