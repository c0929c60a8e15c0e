import { announce, toast } from './popups.ts';

/** Opens the device's share sheet, else copies the address, else shows it. */
export async function shareLink(title: string, path: string): Promise<void> {
  const url = new URL(path, location.origin).href;
  try {
    if (typeof navigator.share === 'function') return await navigator.share({ title, url });
    await navigator.clipboard.writeText(url);
    toast('Link copied');
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) await announce({ title: 'Copy this link', text: url, kind: 'info' });
  }
}
