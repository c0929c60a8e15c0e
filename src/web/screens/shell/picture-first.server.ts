const longestWaitMs = 2000;

// A script of an unknown type has not run, and runs when it is put back with a known one.
const startScripts = `{
document.currentScript.remove();
const picture = [...document.querySelectorAll('img[fetchpriority=high]')].pop();
const frame = () => new Promise(requestAnimationFrame);
const shown = picture.decode().catch(() => {}).then(frame).then(frame);
Promise.race([shown, new Promise((resolve) => setTimeout(resolve, ${longestWaitMs}))]).then(() => {
  for (const link of document.querySelectorAll('link[rel=held]')) link.rel = 'modulepreload';
  const script = document.querySelector('script[type=held]');
  script.type = 'module';
  script.parentNode.insertBefore(script, script.nextSibling);
});
}`;

/**
 * Holds a page's scripts back until its lead picture shows, since on a slow line they would halve its speed.
 * React Router's `Scripts` has no option for this.
 */
export function withPictureFirst(html: string, nonce: string): string {
  if (!/<img [^>]*fetchPriority="high"/.test(html)) return html;
  return html
    .replaceAll('<link rel="modulepreload"', '<link rel="held"')
    .replace(/(<script [^>]*type=)"module"/, '$1"held"')
    .replace('</body>', `<script nonce="${nonce}">${startScripts}</script></body>`);
}
