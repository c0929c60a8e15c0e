import type { GalleryAttributes } from './gallery/gallery-pictures.ts';
import type { Editor } from '@tiptap/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { msg, t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { FigureAttributes } from './figure-view.tsx';

export const pictureUnfinished = msg(
  'Nothing was sent: a picture in the text is not uploaded yet. Wait for it, choose its file or remove it.',
);

/** Holds the form back while sending it would leave out a picture. */
export function UnfinishedPictures({ editor }: { editor: Editor }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [isHolding, setHolding] = useState(false);

  useEffect(() => {
    const form = place.current?.closest('form');
    function hold(event: Event): void {
      if (!hasUnfinishedPicture(editor)) return;
      event.preventDefault();
      event.stopPropagation();
      setHolding(true);
      place.current?.scrollIntoView({ block: 'center' });
    }
    form?.addEventListener('submit', hold);
    return () => form?.removeEventListener('submit', hold);
  }, [editor]);

  useEffect(() => {
    if (!isHolding) return;
    const review = (): void => setHolding(hasUnfinishedPicture(editor));
    editor.on('update', review);
    return () => void editor.off('update', review);
  }, [editor, isHolding]);

  return <div ref={place}>{isHolding && <Notice kind="error">{t(pictureUnfinished)}</Notice>}</div>;
}

export function hasUnfinishedPicture(editor: Editor): boolean {
  const keys: (string | null)[] = [];
  editor.state.doc.descendants((node) => {
    if (node.type.name === 'figure') keys.push((node.attrs as FigureAttributes).upload);
    if (node.type.name === 'gallery')
      keys.push(...(node.attrs as GalleryAttributes).pictures.map(({ upload }) => upload));
    return !node.isTextblock;
  });
  return keys.some((key) => key !== null);
}
