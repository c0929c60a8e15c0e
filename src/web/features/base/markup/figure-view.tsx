import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { PictureWidth } from '#contract/blocks/kinds/picture.ts';
import { limits } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { columnSizes } from '#web/ui/blocks/picture-block.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { PictureUpload } from './picture-upload.tsx';
import { WidthChoice } from './picture-width.tsx';

export interface FigureAttributes {
  src: string;
  alt: string;
  caption: string;
  credit: string;
  /** The key of its file, until that is uploaded. */
  upload: string | null;
  width?: PictureWidth | null;
}

export const pictureFields = [
  { name: 'caption', label: msg('Picture caption'), placeholder: msg('Caption'), max: limits.caption },
  { name: 'credit', label: msg('Picture credit'), placeholder: msg('Credit'), max: limits.name },
  {
    name: 'alt',
    label: msg('Alt text'),
    placeholder: msg('Alt text, for readers who cannot see it'),
    max: limits.caption,
  },
] as const;

export function FigureView({ node, editor, getPos, deleteNode }: ReactNodeViewProps): ReactNode {
  const figure = node.attrs as FigureAttributes;

  function change(changes: Partial<FigureAttributes>, isUndoable = true): void {
    const position = getPos();
    if (position === undefined || editor.isDestroyed) return;
    const { tr } = editor.state;
    for (const [name, value] of Object.entries(changes)) tr.setNodeAttribute(position, name, value);
    editor.view.dispatch(tr.setMeta('addToHistory', isUndoable));
  }

  function goOnWriting(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    editor.commands.focus((getPos() ?? 0) + node.nodeSize + 1);
  }

  function remove(): void {
    deleteNode();
    editor.view.focus();
  }

  return (
    <NodeViewWrapper as="figure" data-width={figure.width} className="relative whitespace-normal">
      {figure.upload === null ? (
        <div data-drag-handle>
          <Picture src={figure.src} alt={figure.alt} sizes={columnSizes} fit="contain" />
        </div>
      ) : (
        <PictureUpload
          key={figure.upload}
          fileKey={figure.upload}
          onChoose={(upload) => change({ upload }, false)}
          onStored={(src) => change({ src, upload: null }, false)}
        />
      )}
      <div className="flex items-end gap-2">
        <div className="grid min-w-0 grow gap-x-4 sm:grid-cols-[1fr_2fr]">
          {pictureFields.map(({ name, label, placeholder, max }) => (
            <input
              key={name}
              dir="auto"
              aria-label={t(label)}
              placeholder={t(placeholder)}
              maxLength={max}
              value={figure[name]}
              onChange={(event) => change({ [name]: event.target.value })}
              onKeyDown={goOnWriting}
              className="min-h-11 min-w-0 border-b font-sans text-base text-ellipsis text-soft not-italic placeholder:text-muted sm:first:col-span-2 md:pointer-fine:min-h-9 md:pointer-fine:text-[0.8125rem]"
            />
          ))}
        </div>
        <IconButton label={t('Remove picture')} onClick={remove}>
          <Trash2 size={18} />
        </IconButton>
      </div>
      {figure.upload === null && (
        <WidthChoice chosen={figure.width ?? null} onChoose={(width) => change({ width })} />
      )}
    </NodeViewWrapper>
  );
}
