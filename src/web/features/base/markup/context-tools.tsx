import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ComponentProps, ReactNode } from 'react';
import { limits } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { isInNote } from './notes/footnotes.ts';
import {
  freeDirection,
  hasDirection,
  leaveCode,
  leaveFactBox,
  leavePullQuote,
  noteTools,
  numberingTools,
} from './story-blocks.ts';
import { Toolbar } from './toolbar.tsx';
import { listTools, removeLink, tableTools } from './tools.ts';

/** The tools for the link, list, table or other block in which the caret stands. */
export function ContextTools({ editor, onEditLink }: { editor: Editor; onEditLink: () => void }): ReactNode {
  const { href, caption, language, ...isIn } = useEditorState({
    editor,
    selector: () => ({
      href: attributeAtCaret(editor, 'link', 'href'),
      caption: attributeAtCaret(editor, 'table', 'caption'),
      language: attributeAtCaret(editor, 'codeBlock', 'language'),
      list: editor.isActive('listItem'),
      numbers: editor.isActive('orderedList'),
      note: isInNote(editor.state),
      factBox: editor.isActive('factBox'),
      pullQuote: editor.isActive('pullQuote'),
      direction: hasDirection(editor),
    }),
  });
  const around = [
    isIn.note && noteTools,
    isIn.factBox && [leaveFactBox],
    isIn.pullQuote && [leavePullQuote],
    isIn.direction && [freeDirection],
  ].filter((group) => group !== false);

  if (href !== undefined) {
    return (
      <Toolbar
        key="link"
        editor={editor}
        label={t('This link')}
        groups={[[{ label: msg('Edit link'), use: onEditLink }, removeLink]]}
      >
        <span className="small-print self-center truncate px-3">{href}</span>
      </Toolbar>
    );
  }
  if (language !== undefined) {
    return (
      <Toolbar key="code" editor={editor} label={t('This code')} groups={[[leaveCode], ...around]}>
        <ToolbarInput
          aria-label={t('Language of the code')}
          placeholder={t('Language of the code')}
          maxLength={30}
          value={language}
          onChange={({ target }) =>
            editor.commands.updateAttributes('codeBlock', { language: languageOf(target.value) })
          }
        />
      </Toolbar>
    );
  }
  if (isIn.list) {
    const groups = [...listTools, ...(isIn.numbers ? [numberingTools] : []), ...around];
    return <Toolbar key={`list-${groups.length}`} editor={editor} label={t('This list')} groups={groups} />;
  }
  if (caption !== undefined) {
    return (
      <Toolbar key="table" editor={editor} label={t('This table')} groups={[...tableTools, ...around]}>
        <ToolbarInput
          aria-label={t('Table caption')}
          placeholder={t('Caption')}
          maxLength={limits.caption}
          value={caption}
          onChange={(event) => editor.commands.updateAttributes('table', { caption: event.target.value })}
        />
      </Toolbar>
    );
  }
  if (around.length === 0) return null;
  return <Toolbar key={around.flat().length} editor={editor} label={t('This block')} groups={around} />;
}

function attributeAtCaret(editor: Editor, type: string, name: string): string | undefined {
  return editor.isActive(type) ? ((editor.getAttributes(type)[name] as string | null) ?? '') : undefined;
}

/** Only what the server keeps can be typed. */
function languageOf(typed: string): string | null {
  return typed.replace(/[^\w+#.-]/g, '').replace(/^[^a-z0-9]+/i, '') || null;
}

function ToolbarInput(props: ComponentProps<'input'>): ReactNode {
  return (
    <input
      dir="auto"
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      className="w-28 shrink-0 grow px-2 font-sans text-base -outline-offset-2 placeholder:text-muted md:pointer-fine:text-[0.8125rem]"
      {...props}
    />
  );
}
