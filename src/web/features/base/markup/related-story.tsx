import { useQuery } from '@tanstack/react-query';
import type { Editor } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { type ReactNode, useEffect, useState } from 'react';
import { articleNamedBy } from '#contract/addresses.ts';
import type { LinkedStory } from '#contract/blocks/linked.ts';
import { markup } from '#contract/blocks/markup-node.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { StoryCard } from '#web/ui/blocks/related-story.tsx';
import { Button } from '#web/ui/button.tsx';
import { goOnBelow, RemoveBlock } from './block-fields.tsx';
import { linkBlock, type LinkBlockAttributes } from './link-block.ts';
import { StoryFinder } from './story-finder.tsx';

export const RelatedStory = linkBlock({
  name: 'relatedStory',
  storedAs: 'related',
  takes: (href) => articleNamedBy(href) !== undefined,
  View: RelatedStoryView,
}).extend({
  addProseMirrorPlugins() {
    const handlePaste = (_: unknown, { clipboardData }: ClipboardEvent): boolean =>
      pasteStory(this.editor, clipboardData?.getData('text/plain').trim() ?? '');
    return [new Plugin({ props: { handlePaste } })];
  },
});

/** The address of one of the paper's stories, pasted on an empty line of the story editor. */
function pasteStory(editor: Editor, pasted: string): boolean {
  const { depth, parent } = editor.state.selection.$from;
  const isOnEmptyLine = depth === 1 && parent.type.name === 'paragraph' && parent.content.size === 0;
  if (!isOnEmptyLine || !editor.view.dom.closest('.editor-page') || /\s/.test(pasted)) return false;
  const address = URL.canParse(pasted) ? new URL(pasted) : undefined;
  if (address?.origin !== location.origin || articleNamedBy(address.pathname) === undefined) return false;
  const attrs = { href: address.pathname, label: '' };
  return editor.commands.insertContent([{ type: 'relatedStory', attrs }, { type: 'paragraph' }]);
}

function RelatedStoryView(view: ReactNodeViewProps): ReactNode {
  const { href } = view.node.attrs as LinkBlockAttributes;
  const [isChanging, setChanging] = useState(false);
  const isChoosing = isChanging || href === '';

  function choose(chosen: LinkBlockAttributes): void {
    view.updateAttributes(chosen);
    setChanging(false);
    goOnBelow(view);
  }

  return (
    <NodeViewWrapper className="whitespace-normal">
      {isChoosing ? <StoryFinder takesFocus={isChanging} onChoose={choose} /> : <PresentStory {...view} />}
      <div className="flex items-center justify-end gap-2">
        {href !== '' && (
          <Button variant="text" size="small" onClick={() => setChanging(!isChanging)}>
            {isChanging ? t('Keep the story') : t('Choose another story')}
          </Button>
        )}
        <RemoveBlock label={t('Remove related story')} view={view} />
      </div>
    </NodeViewWrapper>
  );
}

function PresentStory({ node, editor, getPos }: ReactNodeViewProps): ReactNode {
  const { href, label } = node.attrs as LinkBlockAttributes;
  const { data: story } = useQuery({ queryKey: ['relatedStory', href], queryFn: () => liveStoryAt(href) });

  // A pasted address comes without its headline.
  useEffect(() => {
    const position = getPos();
    if (!story || label !== '' || position === undefined) return;
    const named = editor.state.tr.setNodeAttribute(position, 'label', story.articleTitle);
    editor.view.dispatch(named.setMeta('addToHistory', false));
  }, [story, label, editor, getPos]);

  if (story === null) {
    return (
      <div className="prose-absent my-0">
        {t('The related story “{label}” is not live, so readers see nothing here.', { label: label || href })}
      </div>
    );
  }
  const asStored = { path: href, articleTitle: label || href, standfirst: '', articleImage: null };
  return (
    <div inert className="*:my-0!">
      <StoryCard story={story ?? asStored} />
    </div>
  );
}

async function liveStoryAt(href: string): Promise<LinkedStory | null> {
  const articleBody = htmlOf([markup('p', { 'data-block': 'related' }, markup('a', { href }))]);
  const { linked } = await api('POST /draftPreview', { body: { articleBody } });
  return linked?.stories[0] ?? null;
}
