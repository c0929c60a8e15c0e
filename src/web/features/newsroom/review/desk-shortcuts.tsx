import { type ReactNode, useEffect, useState } from 'react';
import { type Message, msg, t } from '#contract/messages.ts';
import { announce } from '#web/ui/popups.ts';

/** What each key does, in a word. It presses the control that names it in `aria-keyshortcuts`. */
type Keys = Record<string, Message>;

const moves: Record<string, number> = { J: 1, K: -1 };
const readerKeys = ['A', 'S', 'C', 'D', 'E'];
const undoKey = 'Z';
const noArticle = msg('No article selected!');

/** Single keys that clear the queue. They act on the open article, or else on the one that holds the focus. */
export function DeskShortcuts({ keys, noRow = noArticle }: { keys: Keys; noRow?: Message }): ReactNode {
  const [isOn, setOn] = useState(true);
  useEffect(() => {
    if (!isOn) return;
    const follow = (event: KeyboardEvent): void => followShortcut(event, keys, noRow);
    document.addEventListener('keydown', follow);
    return () => document.removeEventListener('keydown', follow);
  }, [isOn, keys, noRow]);

  return (
    <div className="needs-script small-print mt-8 flex flex-wrap items-center gap-x-5 gap-y-1 max-md:hidden pointer-coarse:hidden">
      <label className="flex min-h-6 cursor-pointer items-center gap-2">
        <input
          type="checkbox"
          checked={isOn}
          className="size-3.5 accent-muted"
          onChange={() => setOn(!isOn)}
        />
        {t('Keyboard shortcuts')}
      </label>
      {isOn &&
        Object.entries({ J: msg('next'), K: msg('previous'), ...keys }).map(([key, meaning]) => (
          <span key={key}>
            <kbd className="me-0.5 rounded-xs border px-1.5 py-0.5 font-sans text-xs font-semibold">
              {key}
            </kbd>{' '}
            {t(meaning)}
          </span>
        ))}
    </div>
  );
}

function followShortcut(event: KeyboardEvent, keys: Keys, noRow: Message): void {
  const isTyping = document.activeElement?.matches(
    'input:not([type=checkbox]), textarea, select, [contenteditable]',
  );
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;

  // verbatim: the key as aria-keyshortcuts names it
  const key = (event.shiftKey ? 'Shift+' : '') + event.key.toUpperCase();
  const dialog = [...document.querySelectorAll('[role$="dialog"]')].at(-1);
  if (dialog) return readerKeys.includes(key) ? press(dialog, key, event) : undefined;

  const rows = [...document.querySelectorAll<HTMLElement>('[data-row]:is(article, tr)')];
  const selected = rows.find((row) => row.contains(document.activeElement));
  const move = moves[key];
  if (move) rows[selected ? rows.indexOf(selected) + move : 0]?.focus();
  if (!keys[key]) return;

  const scope = event.shiftKey || key === undoKey ? document.body : selected;
  if (scope) press(scope, key, event);
  else
    void announce({
      kind: 'warning',
      title: t(noRow),
      text: t('Press J to select the first one.'),
    });
}

/** A key that is held down must not decide on the next article too. */
function press(scope: Element, key: string, event: KeyboardEvent): void {
  event.preventDefault();
  if (!event.repeat) scope.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.click();
}
