import type { Editor } from '@tiptap/core';
import {
  Code,
  Images,
  MailPlus,
  MessageSquareQuote,
  MousePointerClick,
  Newspaper,
  PanelTop,
  SquarePlay,
} from 'lucide-react';
import { signUpPath } from '#contract/lists.ts';
import { msg, t } from '#contract/messages.ts';
import { insertWithFields } from './block-fields.tsx';
import { addFactBox, unbox } from './fact-box.ts';
import { addGallery, addGalleryFromLibrary } from './gallery/gallery.ts';
import { goBackToText, removeFootnote } from './notes/footnotes.ts';
import { footnote, type Tool } from './tools.ts';

/** These stand between the paragraphs of the story itself, not in a list or a box. */
const isAtTop = ({ state }: Editor): boolean => state.selection.$from.depth === 1;

export const storyBlocks = {
  gallery: { label: msg('Gallery'), icon: Images, use: addGallery, isPossible: isAtTop },
  libraryGallery: {
    label: msg('Gallery from the library'),
    icon: Images,
    use: (editor) => void addGalleryFromLibrary(editor),
    isPossible: isAtTop,
  },
  embed: {
    label: msg('Embed'),
    icon: SquarePlay,
    use: (editor) => insertWithFields(editor, 'embed'),
    isPossible: isAtTop,
  },
  pullQuote: {
    label: msg('Pull quote'),
    icon: MessageSquareQuote,
    use: (editor) => void editor.chain().focus().wrapIn('pullQuote').run(),
    isPossible: isAtTop,
  },
  factBox: { label: msg('Fact box'), icon: PanelTop, use: addFactBox, isPossible: isAtTop },
  relatedStory: {
    label: msg('Related story'),
    icon: Newspaper,
    use: (editor) => insertWithFields(editor, 'relatedStory'),
    isPossible: isAtTop,
  },
  button: {
    label: msg('Button'),
    icon: MousePointerClick,
    use: (editor) => insertWithFields(editor, 'button'),
    isPossible: isAtTop,
  },
  signUp: {
    label: msg('Newsletter sign-up'),
    icon: MailPlus,
    use: (editor) =>
      insertWithFields(editor, 'signUp', { href: signUpPath(), label: t('Get our newsletter') }),
    isPossible: isAtTop,
  },
  footnote,
  code: {
    label: msg('Code|a program’s text'),
    icon: Code,
    use: (editor) => void editor.chain().focus().setCodeBlock().run(),
    isPossible: (editor) => editor.can().setCodeBlock(),
  },
} satisfies Record<string, Tool>;

export const noteTools: Tool[] = [
  { label: msg('Back to the text'), use: ({ view }) => goBackToText(view) },
  { label: msg('Remove footnote'), use: removeFootnote },
];

export const leaveFactBox: Tool = { label: msg('Remove the box'), use: (editor) => unbox(editor, 'factBox') };

export const leavePullQuote: Tool = {
  label: msg('Make it plain text'),
  use: (editor) => unbox(editor, 'pullQuote'),
};

export const leaveCode: Tool = {
  label: msg('Make it plain text'),
  use: (editor) => void editor.chain().focus().setParagraph().run(),
};

export const freeDirection: Tool = {
  label: msg('Let the words set the direction'),
  use({ state: { tr, selection }, view }) {
    tr.doc.nodesBetween(selection.from, selection.to, ({ attrs }, position) => {
      if (attrs.dir) tr.setNodeAttribute(position, 'dir', null);
    });
    view.dispatch(tr);
    view.focus();
  },
};

export function hasDirection({ state: { selection } }: Editor): boolean {
  const { $from } = selection;
  return Array.from({ length: $from.depth }, (_, depth) => $from.node(depth + 1)).some(
    ({ attrs }) => attrs.dir,
  );
}

const numberings = [null, 'a', 'A', 'i', 'I'];

export const numberingTools: Tool[] = [
  {
    label: msg('Change numbering'),
    use(editor) {
      const present = numberings.indexOf(editor.getAttributes('orderedList').type as string | null);
      const type = numberings[(Math.max(present, 0) + 1) % numberings.length];
      editor.chain().focus().updateAttributes('orderedList', { type }).run();
    },
  },
  {
    label: msg('Count down'),
    isOn: isReversed,
    use: (editor) =>
      void editor
        .chain()
        .focus()
        .updateAttributes('orderedList', { reversed: isReversed(editor) ? null : '' })
        .run(),
  },
];

function isReversed(editor: Editor): boolean {
  return editor.getAttributes('orderedList').reversed === '';
}
