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
  Strikethrough,
  Table,
  Undo2,
} from 'lucide-react';
import { t } from '#contract/messages.ts';
import { choosePictures } from './choose-pictures.ts';
import { insertPictures } from './figure.ts';

export interface Tool {
  label: string;
  /** Without one, the label is shown. */
  icon?: LucideIcon;
  use: (editor: Editor) => void;
  isOn?: (editor: Editor) => boolean;
  isPossible?: (editor: Editor) => boolean;
}

type Command = (chain: ChainedCommands) => ChainedCommands;

function tool(label: string, command: Command, icon?: LucideIcon): Tool {
  function use(editor: Editor): void {
    editor.view.focus();
    command(editor.chain()).scrollIntoView().run();
  }
  return { label, icon, use };
}

function toggle(label: string, command: Command, icon: LucideIcon, name: string, attributes?: object): Tool {
  return { ...tool(label, command, icon), isOn: (editor) => editor.isActive(name, attributes) };
}

function heading(label: string, level: 2 | 3, icon: LucideIcon): Tool {
  return toggle(label, (chain) => chain.toggleHeading({ level }), icon, 'heading', { level });
}

export function textTools(editLink: () => void): Tool[][] {
  return [
    [
      toggle('Bold', (chain) => chain.toggleBold(), Bold, 'bold'),
      toggle('Italic', (chain) => chain.toggleItalic(), Italic, 'italic'),
      { label: t('Link'), icon: Link, use: editLink },
      {
        label: t('Add a picture'),
        icon: ImagePlus,
        use: (editor) => choosePictures((files) => insertPictures(editor, files)),
      },
    ],
    [
      heading('Heading', 2, Heading2),
      heading('Subheading', 3, Heading3),
      toggle('Quote', (chain) => chain.toggleBlockquote(), Quote, 'blockquote'),
      toggle(t('Bulleted list'), (chain) => chain.toggleBulletList(), List, 'bulletList'),
      toggle(t('Numbered list'), (chain) => chain.toggleOrderedList(), ListOrdered, 'orderedList'),
    ],
    [
      {
        ...tool(
          t('Add a table'),
          (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: true }),
          Table,
        ),
        isPossible: (editor) => !editor.isActive('table'),
      },
      tool('Divider', (chain) => chain.setHorizontalRule(), Minus),
      toggle('Strikethrough', (chain) => chain.toggleStrike(), Strikethrough, 'strike'),
      tool(t('Clear formatting'), (chain) => chain.unsetAllMarks(), RemoveFormatting),
    ],
    [
      { ...tool('Undo', (chain) => chain.undo(), Undo2), isPossible: ({ state }) => undoDepth(state) > 0 },
      { ...tool('Redo', (chain) => chain.redo(), Redo2), isPossible: ({ state }) => redoDepth(state) > 0 },
    ],
  ];
}

export const listTools: Tool[][] = [
  [
    {
      ...tool('Indent', (chain) => chain.sinkListItem('listItem')),
      isPossible: (editor) => editor.can().sinkListItem('listItem'),
    },
    tool('Outdent', (chain) => chain.liftListItem('listItem')),
  ],
];

export const tableTools: Tool[][] = [
  [tool('Add row', (chain) => chain.addRowAfter()), tool('Add column', (chain) => chain.addColumnAfter())],
  [tool('Remove row', (chain) => chain.deleteRow()), tool('Remove column', (chain) => chain.deleteColumn())],
  [
    tool('Header row', (chain) => chain.toggleHeaderRow()),
    tool('Remove table', (chain) => chain.deleteTable()),
  ],
];

export const removeLink = tool('Remove link', (chain) => chain.extendMarkRange('link').unsetLink());
