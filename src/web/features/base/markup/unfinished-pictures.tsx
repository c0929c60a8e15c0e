import type { Editor } from '@tiptap/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Message, msg, t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';

/** By the name of the node that waits. */
const unfinished: Partial<Record<string, Message>> = {
  figure: msg(
    'Nothing was sent: a picture in the text is not uploaded yet. Wait for it, choose its file or remove it.',
  ),
  file: msg(
    'Nothing was sent: a file in the text is not uploaded yet. Wait for it, choose it again or remove it.',
  ),
};

/** Holds the form back while sending it would leave out a picture or a file. */
export function UnfinishedPictures({ editor }: { editor: Editor }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [reason, setReason] = useState<Message>();

  useEffect(() => {
    const form = place.current?.closest('form');
    function hold(event: Event): void {
      const found = unfinishedUpload(editor);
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
    const review = (): void => setReason(unfinishedUpload(editor));
    editor.on('update', review);
    return () => void editor.off('update', review);
  }, [editor, reason]);

  return <div ref={place}>{reason && <Notice kind="error">{t(reason)}</Notice>}</div>;
}

/** Why the text cannot be sent yet, if it cannot. */
export function unfinishedUpload(editor: Editor): Message | undefined {
  let reason: Message | undefined;
  editor.state.doc.descendants((node) => {
    if (typeof node.attrs.upload === 'string') reason ??= unfinished[node.type.name];
    return !node.isTextblock;
  });
  return reason;
}
