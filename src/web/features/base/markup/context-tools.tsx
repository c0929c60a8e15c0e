import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { limits } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { Toolbar } from './toolbar.tsx';
import { listTools, removeLink, tableTools } from './tools.ts';

/** The tools for the link, list or table in which the caret stands. */
export function ContextTools({ editor, onEditLink }: { editor: Editor; onEditLink: () => void }): ReactNode {
  const { href, caption, isInList } = useEditorState({
    editor,
    selector: () => ({
      href: editor.isActive('link') ? String(editor.getAttributes('link').href) : undefined,
      caption: editor.isActive('table') ? String(editor.getAttributes('table').caption) : undefined,
      isInList: editor.isActive('listItem'),
    }),
  });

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
  if (isInList) return <Toolbar key="list" editor={editor} label={t('This list')} groups={listTools} />;
  if (caption === undefined) return null;
  return (
    <Toolbar key="table" editor={editor} label={t('This table')} groups={tableTools}>
      <input
        dir="auto"
        aria-label={t('Table caption')}
        placeholder={t('Caption')}
        maxLength={limits.caption}
        value={caption}
        onChange={(event) => editor.commands.updateAttributes('table', { caption: event.target.value })}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        className="w-28 shrink-0 grow px-2 font-sans text-base -outline-offset-2 placeholder:text-muted md:pointer-fine:text-[0.8125rem]"
      />
    </Toolbar>
  );
}
