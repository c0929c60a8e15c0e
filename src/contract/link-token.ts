/** Whether a link's token has the shape that the server gave it. Mail programs cut links, and add full stops. */
export function isWholeToken(token: string): boolean {
  return /^[\w-]{32}$/.test(token);
}
