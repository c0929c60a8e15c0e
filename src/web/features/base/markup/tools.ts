import type { ChainedCommands, Editor } from '@tiptap/core';
import { redoDepth, undoDepth } from '@tiptap/pm/history';
import {
  Bold,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  Quote,
  Redo2,
  RemoveFormatting,
  Scissors,
  Strikethrough,
  Superscript,
  Table,
  Undo2,
} from 'lucide-react';
import { type Message, msg } from '#contract/messages.ts';
import { choosePictures } from './choose-pictures.ts';
import { isAtCut, toggleCut } from './cut.ts';
import { insertPictures } from './figure.ts';
import { addFootnote, mayAddFootnote } from './notes/footnotes.ts';

export interface Tool {
  label: Message;
  /** Without one, the label is shown. */
  icon?: LucideIcon;
  use: (editor: Editor) => void;
  isOn?: (editor: Editor) => boolean;
  isPossible?: (editor: Editor) => boolean;
}

type Command = (chain: ChainedCommands) => ChainedCommands;

function tool(label: Message, command: Command, icon?: LucideIcon): Tool {
  function use(editor: Editor): void {
    editor.view.focus();
    command(editor.chain()).scrollIntoView().run();
  }
  return { label, icon, use };
}

function toggle(label: Message, command: Command, icon: LucideIcon, name: string, attributes?: object): Tool {
  return { ...tool(label, command, icon), isOn: (editor) => editor.isActive(name, attributes) };
}

function heading(label: Message, level: 2 | 3, icon: LucideIcon): Tool {
  return toggle(label, (chain) => chain.toggleHeading({ level }), icon, 'heading', { level });
}

const bold = toggle(msg('Bold'), (chain) => chain.toggleBold(), Bold, 'bold');
const italic = toggle(msg('Italic'), (chain) => chain.toggleItalic(), Italic, 'italic');
const strike = toggle(msg('Strikethrough'), (chain) => chain.toggleStrike(), Strikethrough, 'strike');
const clear = tool(msg('Clear formatting'), (chain) => chain.unsetAllMarks(), RemoveFormatting);
const link = (editLink: () => void): Tool => ({ label: msg('Link'), icon: Link, use: editLink });

export const footnote: Tool = {
  label: msg('Footnote'),
  icon: Superscript,
  use: addFootnote,
  isPossible: mayAddFootnote,
};

/** Each makes a block, at the caret or of the paragraph that holds it. */
export const blockTools = {
  heading: heading(msg('Heading|a subheading in a text'), 2, Heading2),
  subheading: heading(msg('Subheading'), 3, Heading3),
  quote: toggle(msg('Quote'), (chain) => chain.toggleBlockquote(), Quote, 'blockquote'),
  bullets: toggle(msg('Bulleted list'), (chain) => chain.toggleBulletList(), List, 'bulletList'),
  numbers: toggle(msg('Numbered list'), (chain) => chain.toggleOrderedList(), ListOrdered, 'orderedList'),
  picture: {
    label: msg('Add a picture'),
    icon: ImagePlus,
    use: (editor) => choosePictures((files) => insertPictures(editor, files)),
  },
  table: {
    ...tool(
      msg('Add a table'),
      (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: true }),
      Table,
    ),
    isPossible: (editor) => !editor.isActive('table'),
  },
  divider: tool(msg('Divider'), (chain) => chain.setHorizontalRule(), Minus),
  cut: { label: msg('Paywall cut'), icon: Scissors, use: toggleCut, isOn: isAtCut },
} satisfies Record<string, Tool>;

export function selectionTools(editLink: () => void, added: Tool[]): Tool[][] {
  return [
    [bold, italic, link(editLink), ...added],
    [blockTools.heading, blockTools.subheading, blockTools.quote],
    [strike, clear],
    [footnote],
  ];
}

export function textTools(editLink: () => void, offersCut: boolean): Tool[][] {
  const { subheading, quote, bullets, numbers, picture, table, divider, cut } = blockTools;
  return [
    [bold, italic, link(editLink), picture],
    [blockTools.heading, subheading, quote, bullets, numbers],
    [table, divider, ...(offersCut ? [cut] : []), strike, clear],
    [
      {
        ...tool(msg('Undo'), (chain) => chain.undo(), Undo2),
        isPossible: ({ state }) => undoDepth(state) > 0,
      },
      {
        ...tool(msg('Redo'), (chain) => chain.redo(), Redo2),
        isPossible: ({ state }) => redoDepth(state) > 0,
      },
    ],
  ];
}

export const listTools: Tool[][] = [
  [
    {
      ...tool(msg('Indent'), (chain) => chain.sinkListItem('listItem')),
      isPossible: (editor) => editor.can().sinkListItem('listItem'),
    },
    tool(msg('Outdent'), (chain) => chain.liftListItem('listItem')),
  ],
];

export const tableTools: Tool[][] = [
  [
    tool(msg('Add row'), (chain) => chain.addRowAfter()),
    tool(msg('Add column'), (chain) => chain.addColumnAfter()),
  ],
  [
    tool(msg('Remove row'), (chain) => chain.deleteRow()),
    tool(msg('Remove column'), (chain) => chain.deleteColumn()),
  ],
  [
    tool(msg('Header row'), (chain) => chain.toggleHeaderRow()),
    tool(msg('Remove table'), (chain) => chain.deleteTable()),
  ],
];

export const removeLink = tool(msg('Remove link'), (chain) => chain.extendMarkRange('link').unsetLink());
