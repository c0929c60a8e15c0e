import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import type { DOMOutputSpec } from '@tiptap/pm/model';

/** Tables as the article page sets them: with a caption, and without widths of their own. */
const ArticleTable = Table.extend({
  addAttributes: () => ({
    caption: {
      default: '',
      rendered: false,
      parseHTML: (table) => table.querySelector(':scope > caption')?.textContent.trim(),
    },
  }),
  parseHTML: () => [{ tag: 'table' }, { tag: 'caption', ignore: true }],
  renderHTML({ node, HTMLAttributes }) {
    const words = String(node.attrs.caption).trim();
    const caption: DOMOutputSpec[] = words ? [['caption', { contenteditable: 'false' }, words]] : [];
    return ['div', { class: 'prose-table' }, ['table', HTMLAttributes, ...caption, ['tbody', 0]]];
  },
  addNodeView: () => null,
});

export const tableExtensions = [ArticleTable, TableRow, TableHeader, TableCell];
