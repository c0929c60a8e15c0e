import { writeStored } from './browser-storage.ts';
import type { Announcement } from './popups/messages.ts';

/** A popup, or the words of a toast. */
export type News = Announcement | string;

const storageKey = 'carried-news';

/** Shows `news` once `travel` has arrived, though that may be in another document. */
export async function carryNews(news: News | undefined, travel: () => Promise<void> | void): Promise<void> {
  // Where storage is forbidden, it reaches only a page of this document.
  if (news) writeStored(storageKey, news, 'sessionStorage');
  await travel();
  take();
  if (news) show(news);
}

export function showCarriedNews(): void {
  const news = take();
  if (news) show(news);
}

function take(): News | null {
  try {
    const stored = sessionStorage.getItem(storageKey);
    sessionStorage.removeItem(storageKey);
    return JSON.parse(stored ?? 'null') as News | null;
  } catch {
    return null;
  }
}

function show(news: News): void {
  import('./popups.ts').then(
    ({ announce, toast }) => (typeof news === 'string' ? toast(news) : announce(news)),
    () => alert(typeof news === 'string' ? news : news.title),
  );
}
