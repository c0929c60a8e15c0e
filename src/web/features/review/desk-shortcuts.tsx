import { type ReactNode, useEffect, useState } from 'react';
import { announce } from '#web/ui/popups.ts';

const moves: Record<string, number> = { J: 1, K: -1 };
const tasks: Record<string, string> = { R: 'read', A: 'approve', D: 'decline', E: 'edit' };

/** Single keys that clear the queue. The selected article is the card that holds the focus. */
export function DeskShortcuts(): ReactNode {
  const [isOn, setOn] = useState(true);
  useEffect(() => {
    if (!isOn) return;
    document.addEventListener('keydown', followShortcut);
    return () => document.removeEventListener('keydown', followShortcut);
  }, [isOn]);

  return (
    <div className="needs-script small-print mt-8 flex flex-wrap items-center gap-x-5 max-md:hidden pointer-coarse:hidden">
      <label className="flex min-h-6 cursor-pointer items-center gap-2">
        <input
          type="checkbox"
          checked={isOn}
          className="size-3.5 accent-muted"
          onChange={() => setOn(!isOn)}
        />
        Keyboard shortcuts
      </label>
      {isOn &&
        Object.entries({ J: 'next', K: 'previous', ...tasks }).map(([key, meaning]) => (
          <span key={key}>
            <kbd className="mr-0.5 rounded-xs border px-1.5 py-0.5 font-sans text-xs font-semibold">
              {key}
            </kbd>{' '}
            {meaning}
          </span>
        ))}
    </div>
  );
}

function followShortcut(event: KeyboardEvent): void {
  const isTyping = document.activeElement?.matches('input:not([type=checkbox]), textarea, select');
  const hasDialog = document.querySelector('[role$="dialog"]') !== null;
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || hasDialog) return;

  const key = event.key.toUpperCase();
  const cards = [...document.querySelectorAll<HTMLElement>('article[data-row]')];
  const selected = cards.find((card) => card.contains(document.activeElement));
  const move = moves[key];
  if (move) cards[selected ? cards.indexOf(selected) + move : 0]?.focus();
  if (!tasks[key]) return;

  event.preventDefault();
  if (selected) selected.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.click();
  else
    void announce({
      kind: 'warning',
      title: 'No article selected!',
      text: 'Press J to select the first one.',
    });
}
