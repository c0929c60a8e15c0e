import { createHash } from 'node:crypto';

/**
 * A cached page cannot keep a nonce, so the nonce only marks our own scripts during one render.
 * Those are allowed by hash. A script that came in with somebody's text has no mark and stays blocked.
 */
export function swapNonceForHashes(html: string, nonce: string): { html: string; hashes: string[] } {
  const marked = new RegExp(`<script[^>]* nonce="${nonce}"[^>]*>([^]*?)</script>`, 'g');
  const hashes = [...html.matchAll(marked)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return { html: html.replaceAll(` nonce="${nonce}"`, ''), hashes: [...new Set(hashes)] };
}
