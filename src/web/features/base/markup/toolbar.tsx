import { currentLanguage } from '#contract/language.ts';
import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import type { Tool } from './tools.ts';

interface ToolbarProps {
  editor: Editor;
  label: string;
  groups: Tool[][];
  children?: ReactNode;
}

/** One stop for the Tab key; the arrow keys move along it. */
export function Toolbar({ editor, label, groups, children }: ToolbarProps): ReactNode {
  const [stop, setStop] = useState({ group: 0, place: 0 });
  return (
    <div role="toolbar" aria-label={label} className="editor-toolbar">
      {groups.map((tools, group) => (
        <div key={group} className="flex flex-none border-e px-1 first:ps-0 last:border-e-0">
          {tools.map((tool, place) => (
            <ToolButton
              key={place}
              editor={editor}
              tool={tool}
              isStop={group === stop.group && place === stop.place}
              onFocus={() => setStop({ group, place })}
            />
          ))}
        </div>
      ))}
      {children}
    </div>
  );
}

interface ToolButtonProps {
  editor: Editor;
  tool: Tool;
  isStop: boolean;
  onFocus: () => void;
}

function ToolButton({ editor, tool, isStop, onFocus }: ToolButtonProps): ReactNode {
  const { icon: Icon } = tool;
  const label = t(tool.label);
  const { isOn, isPossible } = useEditorState({
    editor,
    selector: () => ({ isOn: tool.isOn?.(editor), isPossible: tool.isPossible?.(editor) ?? true }),
  });
  return (
    <button
      type="button"
      {...(Icon && { 'aria-label': label, title: label })}
      aria-pressed={isOn}
      aria-disabled={!isPossible || undefined}
      tabIndex={isStop ? 0 : -1}
      onFocus={onFocus}
      onKeyDown={moveAlong}
      // The text keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => isPossible && tool.use(editor)}
    >
      {Icon ? <Icon size={18} /> : label}
    </button>
  );
}

function moveAlong(event: KeyboardEvent<HTMLButtonElement>): void {
  const buttons = [...(event.currentTarget.closest('[role=toolbar]')?.querySelectorAll('button') ?? [])];
  const here = buttons.indexOf(event.currentTarget);
  const [back, on] = [here - 1, (here + 1) % buttons.length];
  const [ArrowLeft, ArrowRight] = currentLanguage().direction === 'rtl' ? [on, back] : [back, on];
  const target = { ArrowLeft, ArrowRight, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  buttons.at(target)?.focus();
}
