import { t } from '#contract/messages.ts';
import type { Announcement, MessageKind, Question } from './popups/messages.ts';
import type { Corner } from './popups/toast-region.tsx';

// Each loads on first use. If the network is gone by then, the browser's own dialog carries the words.

/** Asks before something that cannot be undone. True when the reader agrees. */
export function confirm(question: Question): Promise<boolean> {
  return import('./popups/popup-dialogs.tsx').then(
    ({ showQuestion }) => showQuestion(question),
    () => window.confirm(plainText(question)),
  );
}

export function confirmDeletion(text = t("You won't be able to revert this!")): Promise<boolean> {
  return confirm({ title: t('Are you sure?'), text, confirmLabel: t('Yes, delete it!') });
}

/** A success or error popup that outlives a navigation. Resolves when it closes. */
export function announce(announcement: Announcement): Promise<void> {
  return import('./popups/popup-dialogs.tsx').then(
    ({ showAnnouncement }) => showAnnouncement(announcement),
    () => window.alert(plainText(announcement)),
  );
}

/** A short message at the top right, for 3 seconds. */
export function toast(message: string, kind: MessageKind = 'success'): void {
  showIn('top-end', message, kind);
}

/** A message at the bottom left, for 5 seconds. At most three show at once. */
export function notify(message: string, kind: MessageKind = 'info'): void {
  showIn('bottom-start', message, kind);
}

function showIn(corner: Corner, message: string, kind: MessageKind): void {
  import('./popups/toast-region.tsx').then(
    ({ showToast }) => showToast(corner, message, kind),
    () => window.alert(message),
  );
}

function plainText({ title, text = '' }: Question | Announcement): string {
  return `${title}\n${text}`.trim();
}
