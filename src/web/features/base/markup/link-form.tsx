import type { Editor } from '@tiptap/core';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useEscape } from '#web/ui/use-escape.ts';
import { linkAddressOf } from './link-address.ts';
import { removeLink } from './tools.ts';

/** Links the selected words, or changes the link under the caret. An emptied address removes it. */
export function LinkForm({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(() => String(editor.getAttributes('link').href ?? ''));
  const [error, setError] = useState<string>();
  useEscape(onClose);

  function apply(): void {
    const href = linkAddressOf(typed);
    if (typed.trim() === '') removeLink.use(editor);
    else if (href) setLink(editor, href, typed.trim());
    else
      return setError(
        t('Enter a web address like example.com, an e-mail address, or a path like /allArticles.'),
      );
    onClose();
  }

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  }

  return (
    <div className="flex items-start gap-2 border-b p-2">
      <TextField
        label={t('Link address')}
        hideLabel
        autoFocus
        inputMode="url"
        autoCapitalize="off"
        placeholder={t('Paste or type a link')}
        className="min-w-0 grow"
        value={typed}
        error={error}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={applyOnEnter}
      />
      <Button className="px-3" onClick={apply}>
        {t('Apply')}
      </Button>
      <Button variant="quiet" className="px-3" onClick={onClose}>
        {t('Cancel')}
      </Button>
    </div>
  );
}

function setLink(editor: Editor, href: string, typed: string): void {
  const hasWords = !editor.state.selection.empty || editor.isActive('link');
  if (hasWords) editor.chain().extendMarkRange('link').setLink({ href }).run();
  else
    editor.commands.insertContent({ type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] });
  // What is typed next neither replaces the link nor lengthens it.
  editor.chain().setTextSelection(editor.state.selection.to).unsetMark('link').run();
}
