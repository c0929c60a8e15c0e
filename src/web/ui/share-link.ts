import { t } from '#contract/messages.ts';
import { announce, toast } from './popups.ts';

/** Opens the device's share sheet, else copies the address, else shows it. False if the reader backs out. */
export async function shareLink(title: string, path: string): Promise<boolean> {
  const url = new URL(path, location.origin).href;
  try {
    if (typeof navigator.share === 'function') await navigator.share({ title, url });
    else await navigator.clipboard.writeText(url).then(() => toast(t('Link copied')));
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    await announce({ title: t('Copy this link'), text: url, kind: 'info' });
  }
  return true;
}
