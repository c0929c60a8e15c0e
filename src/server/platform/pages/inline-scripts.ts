import { createHash } from 'node:crypto';

/**
 * A cached page cannot keep a nonce, so the nonce only marks our own scripts during one render.
 * Those are allowed by hash. A script that came in with somebody's text has no mark and stays blocked.
 */
export function swapNonceForHashes(html: string, nonce: string): { html: string; hashes: string[] } {
  // Each piece but the last ends inside a marked tag. A pattern would have to be compiled for every nonce.
  const pieces = html.split(` nonce="${nonce}"`);
  const hashes = pieces.slice(1).flatMap((after, index) => {
    const before = pieces[index] ?? '';
    if (!before.startsWith('<script', before.lastIndexOf('<'))) return [];
    const script = after.slice(after.indexOf('>') + 1, after.indexOf('</script>'));
    return hashOfScript(script);
  });
  return { html: pieces.join(''), hashes: [...new Set(hashes)] };
}

/** As the content security policy names it. */
export function hashOfScript(script: string): string {
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}
