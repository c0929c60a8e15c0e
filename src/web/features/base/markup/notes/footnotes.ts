import { type Editor, InputRule, Node } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import { DOMSerializer, Fragment, type Node as DocumentNode, Slice } from '@tiptap/pm/model';
import { type EditorState, NodeSelection, Plugin, Selection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { inertBody } from '../allowed-markup.ts';
import { attribute } from '../figure.ts';
import { keepNotesInStep, type MarkAttributes, notesIn } from './keep-notes-in-step.ts';
import { storedNotes } from './note-markup.ts';

const NoteMark = Node.create({
  name: 'noteMark',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({
    id: attribute(null),
    note: attribute(''),
    number: attribute(0),
    carried: attribute(null),
  }),
  parseHTML: () => [{ tag: 'sup[data-note], sup[data-carried]', priority: 60, getAttrs: readMark }],
  renderHTML({ node }) {
    const { id, note, number, carried } = node.attrs as MarkAttributes;
    const link = ['a', { 'data-anchor': id, href: `#${note}` }, String(number)];
    return ['sup', { 'data-note': note, 'data-carried': carried }, link];
  },
  // Without an address, which a press would follow.
  addNodeView:
    () =>
    ({ node }) => {
      const dom = document.createElement('sup');
      dom.className = 'editor-mark';
      dom.textContent = String(node.attrs.number);
      return { dom };
    },
  addInputRules() {
    const handler = ({ state, range }: Parameters<InputRule['handler']>[0]): void => {
      state.tr.delete(range.from, range.to);
      queueMicrotask(() => addFootnote(this.editor));
    };
    return [
      new InputRule({ find: /\[\^\]$/, handler: (typed) => (isInNote(typed.state) ? null : handler(typed)) }),
    ];
  },
  addKeyboardShortcuts: () => ({
    'Mod-Alt-f': ({ editor }) => addFootnote(editor),
    Enter: ({ editor: { state, view } }) =>
      state.selection instanceof NodeSelection ? goToNote(view, state.selection.node) : goBackToText(view),
    Backspace: ({ editor }) => removeEmptyNote(editor),
  }),
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction: (_, before, after) => keepNotesInStep(before, after),
      props: {
        handleClickOn: (view, _, node) => goToNote(view, node),
        transformCopied: ({ content, openStart, openEnd }, { state }) =>
          new Slice(carrying(content, notesIn(state.doc).notes), openStart, openEnd),
      },
    }),
  ],
});

const Footnote = Node.create({
  name: 'footnote',
  content: 'paragraph+',
  isolating: true,
  parseHTML: () => [{ tag: storedNotes, priority: 60 }],
  renderHTML: ({ HTMLAttributes }) => ['li', HTMLAttributes, 0],
});

const Footnotes = Node.create({
  name: 'footnotes',
  group: 'block',
  content: 'footnote+',
  isolating: true,
  parseHTML: () => [{ tag: 'ol[data-block=footnotes]', priority: 60 }],
  renderHTML: ({ HTMLAttributes }) => ['ol', { 'data-block': 'footnotes', ...HTMLAttributes }, 0],
});

export const noteExtensions = [NoteMark, Footnote, Footnotes];

export function mayAddFootnote({ state }: Editor): boolean {
  const { parent } = state.selection.$to;
  return parent.inlineContent && !parent.type.spec.code && !isInNote(state);
}

/** After the selection, and then goes to the new note. On an empty line, it belongs to the paragraph above. */
export function addFootnote(editor: Editor): boolean {
  if (!mayAddFootnote(editor)) return false;
  const { tr, schema, selection } = editor.state;
  const { $to } = selection;
  const above = tr.doc.resolve($to.before()).nodeBefore;
  const belongsAbove = $to.parent.content.size === 0 && above?.type.name === 'paragraph';
  const position = belongsAbove ? $to.before() - 1 : $to.pos;
  if (belongsAbove) tr.delete($to.before(), $to.after());
  const earlier = notesIn(tr.doc).marks.filter((mark) => mark.position < position).length;
  editor.view.dispatch(tr.insert(position, schema.node('noteMark', { carried: '' })));
  const added = notesIn(editor.state.doc).marks[earlier];
  return added !== undefined && goToNote(editor.view, added.node);
}

/** Its note goes with its last mark. */
export function removeFootnote({ state, view }: Editor): void {
  const { marks, notes } = notesIn(state.doc);
  const { id } = state.selection.$from.node(-1).attrs;
  const own = marks.filter(({ node }) => node.attrs.note === id);
  const note = notes.get(id);
  const { tr } = state;
  if (own[0]) tr.setSelection(Selection.near(tr.doc.resolve(own[0].position)));
  else if (note) tr.deleteRange(note.position, note.position + note.node.nodeSize);
  for (const { position } of own.toReversed()) tr.delete(position, position + 1);
  view.dispatch(closeHistory(tr).scrollIntoView());
  view.focus();
}

export function goBackToText(view: EditorView): boolean {
  if (!isInNote(view.state)) return false;
  const { id } = view.state.selection.$from.node(-1).attrs;
  const mark = notesIn(view.state.doc).marks.find(({ node }) => node.attrs.note === id);
  return mark !== undefined && goTo(view, mark.position + 1);
}

function goToNote(view: EditorView, mark: DocumentNode): boolean {
  const note = mark.type.name === 'noteMark' && notesIn(view.state.doc).notes.get(mark.attrs.note);
  return note ? goTo(view, note.position + note.node.nodeSize - 2) : false;
}

function goTo(view: EditorView, position: number): true {
  const { tr } = view.state;
  view.focus();
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(position))).scrollIntoView());
  return true;
}

export function isInNote({ selection: { $from } }: EditorState): boolean {
  return $from.depth > 2 && $from.node(-1).type.name === 'footnote';
}

function removeEmptyNote(editor: Editor): boolean {
  const isEmpty = isInNote(editor.state) && editor.state.selection.$from.node(-1).content.size === 2;
  if (isEmpty) removeFootnote(editor);
  return isEmpty;
}

function readMark(raised: HTMLElement): Partial<MarkAttributes> {
  const link = raised.querySelector('a');
  return {
    id: link?.dataset.anchor ?? link?.getAttribute('id') ?? null,
    note: raised.dataset.note ?? '',
    number: Number(raised.textContent) || 0,
    carried: raised.dataset.carried ?? null,
  };
}

/** So a note comes along when its mark is cut, dragged, or copied to another story. */
function carrying(content: Fragment, notes: ReturnType<typeof notesIn>['notes']): Fragment {
  const nodes = content.content.map((node) => {
    const note = node.type.name === 'noteMark' && notes.get(node.attrs.note);
    if (!note) return node.isLeaf ? node : node.copy(carrying(node.content, notes));
    const body = inertBody();
    DOMSerializer.fromSchema(node.type.schema).serializeFragment(
      note.node.content,
      { document: body.ownerDocument },
      body,
    );
    return node.type.create({ ...node.attrs, carried: body.innerHTML }, null, node.marks);
  });
  return Fragment.from(nodes);
}
