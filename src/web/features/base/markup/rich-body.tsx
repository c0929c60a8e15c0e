import type { Editor } from '@tiptap/core';
import { EditorContent } from '@tiptap/react';
import { clsx } from 'clsx';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { t } from '#contract/messages.ts';
import { BlockMenu } from './block-menu.tsx';
import type { BodyControl } from './body-control.ts';
import { BodyLength } from './body-length.tsx';
import { ContextTools } from './context-tools.tsx';
import { useEmbedHosts } from './embeds/embed-hosts.ts';
import { SelectionTools } from './selection-tools.tsx';
import './editor.css';
import { LinkForm } from './link-form.tsx';
import { Toolbar } from './toolbar.tsx';
import { textTools } from './tools.ts';
import { UnfinishedBlocks } from './unfinished-blocks.tsx';
import { useArticleEditor } from './use-article-editor.ts';
import { useFormValue } from './use-form-value.ts';

interface RichBodyProps extends BodyControl {
  takesFocus: boolean;
  offersCut: boolean;
  isPage: boolean;
  onOpen: ((editor: Editor | undefined) => void) | undefined;
}

export function RichBody(props: RichBodyProps): ReactNode {
  const editor = useArticleEditor(props);
  return editor && <OpenBody editor={editor} {...props} />;
}

function OpenBody({
  editor,
  takesFocus,
  offersCut,
  isPage,
  onOpen,
  ...control
}: RichBodyProps & { editor: Editor }): ReactNode {
  const [isLinking, setLinking] = useState(false);
  const startLink = useCallback(() => setLinking(true), []);
  const mainTools = useMemo(() => textTools(startLink, offersCut), [startLink, offersCut]);
  useFormValue(editor, control);
  useEmbedHosts(editor);

  useEffect(() => {
    onOpen?.(editor);
    return () => onOpen?.(undefined);
  }, [editor, onOpen]);

  useLayoutEffect(() => {
    if (!takesFocus) return;
    editor.commands.setTextSelection(editor.state.doc.content.size);
    editor.view.focus();
  }, [editor, takesFocus]);

  function followShortcut(event: KeyboardEvent): void {
    // On the full page the same keys open the finder, unless there is something to link.
    const mayLink = !isPage || !editor.state.selection.empty || editor.isActive('link');
    if (event.key === 'k' && (event.ctrlKey || event.metaKey) && mayLink) setLinking(true);
    else if (event.key === 'F10' && event.altKey)
      event.currentTarget.querySelector<HTMLElement>('[role=toolbar] [tabindex="0"]')?.focus();
    else return;
    event.preventDefault();
  }

  function closeLinkForm(): void {
    setLinking(false);
    editor.view.focus();
  }

  const linkForm = isLinking && <LinkForm editor={editor} onClose={closeLinkForm} />;
  const contextTools = <ContextTools editor={editor} onEditLink={startLink} />;
  return (
    <div className={clsx('editor shows-cut', isPage && 'editor-page')} onKeyDown={followShortcut}>
      {isPage ? (
        <>
          <SelectionTools editor={editor} linkForm={linkForm} onLink={startLink} />
          <BlockMenu editor={editor} />
          <div className="editor-context">{contextTools}</div>
        </>
      ) : (
        <div className="editor-tools">
          <Toolbar editor={editor} label={t('Formatting')} groups={mainTools} />
          <div className="absolute inset-x-0 top-full bg-wash">{linkForm || contextTools}</div>
        </div>
      )}
      <EditorContent editor={editor} onBlur={control.onBlur} />
      <BodyLength html={control.value} />
      <UnfinishedBlocks editor={editor} />
    </div>
  );
}
