import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { t } from '#contract/messages.ts';
import type { BodyControl } from './body-control.ts';
import { BodyLength } from './body-length.tsx';
import { ContextTools } from './context-tools.tsx';
import './editor.css';
import { LinkForm } from './link-form.tsx';
import { Toolbar } from './toolbar.tsx';
import { textTools } from './tools.ts';
import { UnfinishedPictures } from './unfinished-pictures.tsx';
import { useArticleEditor } from './use-article-editor.ts';
import { useFormValue } from './use-form-value.ts';

type RichBodyProps = BodyControl & { takesFocus: boolean; offersCut: boolean };

export function RichBody(props: RichBodyProps): ReactNode {
  const editor = useArticleEditor(props);
  return editor && <OpenBody editor={editor} {...props} />;
}

function OpenBody({
  editor,
  takesFocus,
  offersCut,
  ...control
}: RichBodyProps & { editor: Editor }): ReactNode {
  const tools = useRef<HTMLDivElement>(null);
  const [isLinking, setLinking] = useState(false);
  const mainTools = useMemo(() => textTools(() => setLinking(true), offersCut), [offersCut]);
  useFormValue(editor, control);

  useLayoutEffect(() => {
    if (!takesFocus) return;
    editor.commands.setTextSelection(editor.state.doc.content.size);
    editor.view.focus();
  }, [editor, takesFocus]);

  function followShortcut(event: KeyboardEvent): void {
    if (event.key === 'k' && (event.ctrlKey || event.metaKey)) setLinking(true);
    else if (event.key === 'F10' && event.altKey)
      tools.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    else return;
    event.preventDefault();
  }

  function closeLinkForm(): void {
    setLinking(false);
    editor.view.focus();
  }

  return (
    <div className="editor shows-cut" onKeyDown={followShortcut}>
      <div ref={tools} className="editor-tools">
        <Toolbar editor={editor} label={t('Formatting')} groups={mainTools} />
        <div className="absolute inset-x-0 top-full bg-wash">
          {isLinking ? (
            <LinkForm editor={editor} onClose={closeLinkForm} />
          ) : (
            <ContextTools editor={editor} onEditLink={() => setLinking(true)} />
          )}
        </div>
      </div>
      <EditorContent editor={editor} onBlur={control.onBlur} />
      <BodyLength html={control.value} />
      <UnfinishedPictures editor={editor} />
    </div>
  );
}
