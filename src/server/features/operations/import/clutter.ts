const clutter =
  /(^|\/)(__MACOSX|\._[^/]*|\.DS_Store|\.git|Thumbs\.db|desktop\.ini|~\$[^/]*|\.~lock\.[^/]*)(\/|$)/i;

/** What macOS, Windows, git and open spreadsheets leave beside people's files. */
export function isClutter(path: string): boolean {
  return clutter.test(path);
}
