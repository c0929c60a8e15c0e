/** The form in which text is searched and compared, since SQLite folds the case of ASCII only. */
export function fold(text: string): string {
  // Going through capitals joins ß with ss; the final sigma depends on its place, so it is levelled.
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}
