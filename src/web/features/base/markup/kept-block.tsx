import { Node } from '@tiptap/core';
import { NodeViewWrapper, type ReactNodeViewProps, ReactNodeViewRenderer } from '@tiptap/react';
import { type ReactNode, useId } from 'react';
import { t } from '#contract/messages.ts';
import { SiteProse } from '#web/shared/site/site-prose.tsx';
import { Button } from '#web/ui/button.tsx';
import { inertBody } from './allowed-markup.ts';

// Only HTML that was cleaned on opening is ever shown, whatever a pasted element claims.
const vouchedFor = new Set<string>();

export function keptBlockFor(cleaned: Element): Element {
  const standIn = cleaned.ownerDocument.createElement('div');
  vouchedFor.add(cleaned.outerHTML);
  standIn.dataset.kept = cleaned.outerHTML;
  return standIn;
}

/** Stored HTML that the editor has no tools for: shown, and saved as it came. */
export const KeptBlock = Node.create({
  name: 'keptBlock',
  group: 'block',
  atom: true,
  addAttributes: () => ({ html: { default: '', rendered: false, parseHTML: ({ dataset }) => dataset.kept } }),
  parseHTML: () => [
    { tag: 'div[data-kept]', getAttrs: ({ dataset }) => vouchedFor.has(dataset.kept ?? '') && null },
  ],
  renderHTML({ node }) {
    const html = String(node.attrs.html);
    const body = inertBody(`<div>${html}</div>`);
    const block = body.firstElementChild as HTMLElement;
    block.dataset.kept = html;
    return block;
  },
  addNodeView: () => ReactNodeViewRenderer(KeptBlockView),
});

function KeptBlockView({ node, editor, getPos }: ReactNodeViewProps): ReactNode {
  const html = String(node.attrs.html);
  const scope = useId();

  function makeEditable(): void {
    const from = getPos();
    if (from !== undefined)
      editor
        .chain()
        .focus()
        .insertContentAt({ from, to: from + node.nodeSize }, html)
        .run();
  }

  return (
    <NodeViewWrapper className="border border-dashed border-edge p-3 whitespace-normal">
      <div inert>
        <SiteProse html={html} scope={scope} />
      </div>
      <div className="small-print mt-2 flex flex-wrap items-center justify-between gap-x-4">
        {t('This part is kept as it is. Editing it simplifies its formatting.')}
        <Button variant="text" size="small" onClick={makeEditable}>
          {t('Edit anyway')}
        </Button>
      </div>
    </NodeViewWrapper>
  );
}
