import { storedKeys, writeStored } from '#web/ui/browser-storage.ts';

/** The tab's own storage outlives a reload and a sign-in, but leaves nothing behind on a shared computer. */
export const typingArea = 'sessionStorage';

export function typingKey(userId: string, subject: string): string {
  return `typed:${userId}:${subject}`;
}

export function hasKeptTyping(userId: string, subject: string): boolean {
  const key = typingKey(userId, subject);
  return storedKeys(key, typingArea).includes(key);
}

export function forgetTyping(userId: string, subject: string): void {
  writeStored(typingKey(userId, subject), undefined, typingArea);
}

export function forgetAllTyping(userId: string): void {
  for (const key of storedKeys(typingKey(userId, ''), typingArea)) writeStored(key, undefined, typingArea);
}
