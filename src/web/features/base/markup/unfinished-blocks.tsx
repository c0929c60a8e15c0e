import type { Editor } from '@tiptap/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Message, msg, t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { GalleryAttributes } from './gallery/gallery-pictures.ts';

/** By the name of the node that waits. */
const unfinished: Partial<Record<string, Message>> = {
  figure: msg(
    'Nothing was sent: a picture in the text is not uploaded yet. Wait for it, choose its file or remove it.',
  ),
  file: msg(
    'Nothing was sent: a file in the text is not uploaded yet. Wait for it, choose it again or remove it.',
  ),
};

/** By the name of the node whose address is still to be given. */
const unaddressed: Partial<Record<string, Message>> = {
  embed: msg(
    'Nothing was sent: an embed in the text is not finished. Press Embed beside its address, or remove it.',
  ),
  button: msg('Nothing was sent: a button in the text leads nowhere. Give it an address or remove it.'),
  relatedStory: msg(
    'Nothing was sent: a related story in the text is not chosen yet. Choose it or remove it.',
  ),
};

/** Holds the form back while sending it would leave out a picture, a file or another block. */
export function UnfinishedBlocks({ editor }: { editor: Editor }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [reason, setReason] = useState<Message>();

  useEffect(() => {
    const form = place.current?.closest('form');
    function hold(event: Event): void {
      const found = whyUnfinished(editor);
      if (!found) return;
      event.preventDefault();
      event.stopPropagation();
      setReason(found);
      place.current?.scrollIntoView({ block: 'center' });
    }
    form?.addEventListener('submit', hold);
    return () => form?.removeEventListener('submit', hold);
  }, [editor]);

  useEffect(() => {
    if (!reason) return;
    const review = (): void => setReason(whyUnfinished(editor));
    editor.on('update', review);
    return () => void editor.off('update', review);
  }, [editor, reason]);

  return <div ref={place}>{reason && <Notice kind="error">{t(reason)}</Notice>}</div>;
}

/** Why the text cannot be sent yet, if it cannot. */
export function whyUnfinished(editor: Editor): Message | undefined {
  let reason: Message | undefined;
  editor.state.doc.descendants((node) => {
    const pictures = node.type.name === 'gallery' ? (node.attrs as GalleryAttributes).pictures : [];
    if (pictures.some(({ upload }) => upload !== null)) reason ??= unfinished.figure;
    if (typeof node.attrs.upload === 'string') reason ??= unfinished[node.type.name];
    if (node.attrs.href === '') reason ??= unaddressed[node.type.name];
    return !node.isTextblock;
  });
  return reason;
}
