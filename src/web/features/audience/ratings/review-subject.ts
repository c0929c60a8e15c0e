/** Under this name an unsent review is kept. */
export function reviewSubject(articleId: string): string {
  // verbatim: a key in storage
  return `review ${articleId}`;
}
