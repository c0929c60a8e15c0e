import { Editor } from '@tiptap/core';
import { EditorState } from '@tiptap/pm/state';
import type { EditorProps } from '@tiptap/pm/view';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { can } from '#contract/permissions.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { inertBody } from './allowed-markup.ts';
import type { BodyControl } from './body-control.ts';
import { pasteEmbedsIn } from './embeds/paste-embed.ts';
import { extensions } from './extensions.ts';
import { insertPictures } from './figure.ts';
import { insertFiles } from './files/insert-files.ts';
import { documentOfHtml } from './open-document.ts';
import { cleanPaste } from './paste/clean-paste.ts';
import { followTab } from './tab-key.ts';

type Insert = typeof insertPictures;

/** Undefined only until the first layout. */
export function useArticleEditor({ value, attributes, placeholder }: BodyControl): Editor | undefined {
  const [editor, setEditor] = useState<Editor>();
  const { actor } = useSession();
  const insert = useEffectEvent<Insert>((...given) =>
    (can(actor, 'files.upload') ? insertFiles : insertPictures)(...given),
  );
  const open = useEffectEvent(() => {
    const opened = openEditor(value, placeholder, (...given) => insert(...given));
    setEditor(opened);
    return () => opened.destroy();
  });
  useLayoutEffect(() => open(), []);

  useLayoutEffect(() => {
    if (!editor || editor.isDestroyed) return;
    for (const [name, text] of Object.entries<string | true | undefined>({ ...attributes })) {
      if (text) editor.view.dom.setAttribute(name, String(text));
      else editor.view.dom.removeAttribute(name);
    }
  }, [editor, attributes]);

  return editor;
}

function openEditor(html: string, placeholder: string, insert: Insert): Editor {
  const editor: Editor = new Editor({
    extensions,
    editorProps: behaviour(() => editor, placeholder, insert),
  });
  const { plugins } = editor.state;
  editor.view.updateState(EditorState.create({ doc: documentOfHtml(html, editor.schema), plugins }));
  return editor;
}

function behaviour(editor: () => Editor, placeholder: string, insert: Insert): EditorProps {
  // The caret stays clear of the toolbar above and of a dialog's buttons below.
  const clearance = { top: 110, bottom: 90, left: 0, right: 0 };
  return {
    attributes: {
      role: 'textbox',
      'aria-multiline': 'true',
      dir: 'auto',
      class: 'prose body-text',
      style: `--placeholder: ${JSON.stringify(placeholder)}`,
    },
    scrollMargin: clearance,
    scrollThreshold: clearance,
    transformPastedHTML: (html) => cleanPaste(html, (body) => pasteEmbedsIn(editor(), body)),
    handlePaste(_, { clipboardData }) {
      const files = [...(clipboardData?.files ?? [])];
      // Word sends a picture of the copied text along with it.
      if (files.length === 0 || inertBody(clipboardData?.getData('text/html')).textContent.trim())
        return false;
      insert(editor(), files);
      return true;
    },
    handleDrop(view, { dataTransfer, clientX, clientY }) {
      const files = [...(dataTransfer?.files ?? [])];
      if (files.length === 0 || view.dragging) return false;
      insert(editor(), files, view.posAtCoords({ left: clientX, top: clientY })?.pos);
      return true;
    },
    handleDOMEvents: {
      keydown(_, event) {
        if (event.key !== 'Tab') return false;
        if (followTab(editor(), event.shiftKey)) event.preventDefault();
        return true;
      },
    },
  };
}
