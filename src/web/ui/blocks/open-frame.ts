// It keeps its own origin, without which no player starts. That is never ours, and it cannot lead our page away.
// verbatim: HTML
const sandbox =
  'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-presentation';
// verbatim: HTML
const allow = 'autoplay; encrypted-media; fullscreen; picture-in-picture';

const [lowest, highest] = [100, 3000];

addEventListener('message', followHeight);
addEventListener('securitypolicyviolation', takeBackRefused);

/** Puts an embed's frame in the place of the offer whose button was pressed. */
export default function openFrame(button: HTMLElement): void {
  const embed = button.closest('.embed');
  const place = embed?.querySelector<HTMLElement>('.embed-frame:empty');
  if (!place) return;
  const { frame: src, title, referrer: referrerPolicy } = button.dataset;
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', sandbox);
  Object.assign(frame, { allow, title, referrerPolicy, src });
  // Mastodon tells its height only when it is asked.
  if (place.dataset.sort === 'post')
    frame.addEventListener('load', () => frame.contentWindow?.postMessage({ type: 'setHeight', id: 0 }, '*'));
  place.append(frame);
  frame.focus({ preventScroll: true });
}

function openFrames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll<HTMLIFrameElement>('.embed-frame > iframe')];
}

/** Datawrapper, Bluesky and Mastodon say how tall they are. */
function followHeight({ source, data }: MessageEvent<Record<string, unknown> | null>): void {
  const frame = openFrames().find(({ contentWindow }) => contentWindow === source);
  if (!frame?.closest('[data-shape=fixed]')) return;
  const height = Number(data?.height ?? Object.values(data?.['datawrapper-height'] ?? {})[0]);
  if (height > 0) frame.style.height = `${Math.min(highest, Math.max(lowest, Math.ceil(height)))}px`;
}

/** A working page keeps the policy that it was opened with, though it learns of a host that was added since. */
function takeBackRefused({ blockedURI }: SecurityPolicyViolationEvent): void {
  if (!URL.canParse(blockedURI)) return;
  for (const frame of openFrames()) {
    if (new URL(frame.src).origin !== new URL(blockedURI).origin) continue;
    const embed = frame.closest('.embed');
    frame.remove();
    embed?.querySelector('[role=status]')?.removeAttribute('hidden');
    embed?.querySelector('button')?.focus();
  }
}
