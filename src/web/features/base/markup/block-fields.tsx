import type { Editor } from '@tiptap/core';
import { NodeSelection, TextSelection } from '@tiptap/pm/state';
import type { ReactNodeViewProps } from '@tiptap/react';
import { clsx } from 'clsx';
import { Trash2 } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { IconButton } from '#web/ui/button.tsx';

type View = Pick<ReactNodeViewProps, 'editor' | 'node' | 'getPos' | 'deleteNode'>;

/** Puts a block that has fields in place of the empty line at the caret, and goes to its first field. */
export function insertWithFields(editor: Editor, type: string, attrs?: object): void {
  const { $from } = editor.state.selection;
  editor.view.focus();
  editor.commands.insertContent({ type, attrs });
  editor.state.doc.nodesBetween($from.before(), editor.state.selection.to, (node, position) => {
    if (node.type.name === type) focusField(editor, position);
  });
}

export function focusField({ view }: Editor, position: number): void {
  const block = view.nodeDOM(position);
  const field = (): HTMLElement | null =>
    block instanceof Element ? block.querySelector('input, button') : null;
  // React may draw a new block a moment later.
  if (field()) field()?.focus();
  else requestAnimationFrame(() => field()?.focus());
}

/** For Enter on a selected block. */
export function enterFields(editor: Editor, type: string): boolean {
  const { selection } = editor.state;
  if (!(selection instanceof NodeSelection) || selection.node.type.name !== type) return false;
  focusField(editor, selection.from);
  return true;
}

/** On the empty line below a block, which is made if there is none. */
export function goOnBelow({ editor, node, getPos }: Omit<View, 'deleteNode'>): void {
  const { tr, schema } = editor.state;
  const below = (getPos() ?? 0) + node.nodeSize;
  const next = tr.doc.nodeAt(below);
  if (next?.type.name !== 'paragraph' || next.content.size > 0) tr.insert(below, schema.node('paragraph'));
  editor.view.dispatch(tr.setSelection(TextSelection.create(tr.doc, below + 1)).scrollIntoView());
  editor.view.focus();
}

interface BlockInputProps extends ComponentProps<'input'> {
  label: string;
  onEnter: () => void;
}

export function BlockInput({ label, onEnter, className, ...rest }: BlockInputProps): ReactNode {
  function followEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onEnter();
  }
  return (
    <input
      dir="auto"
      aria-label={label}
      placeholder={label}
      onKeyDown={followEnter}
      className={clsx(
        'min-h-11 w-full min-w-0 border-b font-sans text-base font-normal tracking-normal text-ellipsis text-soft not-italic placeholder:text-muted md:pointer-fine:min-h-9 md:pointer-fine:text-[0.8125rem]',
        className,
      )}
      {...rest}
    />
  );
}

export function RemoveBlock({ label, view }: { label: string; view: View }): ReactNode {
  function remove(): void {
    view.deleteNode();
    view.editor.view.focus();
  }
  return (
    <IconButton label={label} onClick={remove}>
      <Trash2 size={18} />
    </IconButton>
  );
}
