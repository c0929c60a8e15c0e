import { createContext, use } from 'react';
import { announce, toast } from '#web/ui/popups.ts';

/** True where decisions follow one another, and no popup may stand between them. */
export const IsInQueue = createContext(false);

/** Says that a decision was carried out. */
export function useReport(): (title: string, text: string) => void {
  const isInQueue = use(IsInQueue);
  return (title, text) => (isInQueue ? toast(text) : void announce({ title, text }));
}
