import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { t } from '#contract/messages.ts';
import { Notice } from '#web/ui/notice.tsx';
import type { BodyControl } from './body-control.ts';
import { htmlOfPlainText, plainTextOfParagraphs } from './plain-text.ts';

/** Takes plain paragraphs, in the room that the editor will need. Formatted text is never changed here. */
export function PlainBody({
  value,
  onChange,
  onBlur,
  attributes,
  hasFailed,
  isPage,
}: BodyControl & { hasFailed: boolean; isPage: boolean }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState('');
  const isOwn = htmlOfPlainText(typed) === value;
  const plain = isOwn ? typed : plainTextOfParagraphs(value);

  function take(text: string): void {
    setTyped(text);
    onChange(htmlOfPlainText(text));
  }

  const takeEarlyInput = useEffectEvent(() => {
    if (box.current && box.current.value !== box.current.defaultValue) take(box.current.value);
  });
  useEffect(() => takeEarlyInput(), []);

  return (
    <div>
      <div className={isPage ? undefined : 'min-h-11 border-y'}>
        {hasFailed && (
          <Notice kind="pending">
            {t('The formatting tools could not be loaded.')}{' '}
            {plain === undefined
              ? t('Your text is safe. Reload the page to change it.')
              : t('You can go on in plain paragraphs, or reload the page.')}
          </Notice>
        )}
      </div>
      <textarea
        ref={box}
        dir="auto"
        className="body-text block field-sizing-content min-h-80 w-full resize-none pt-12 pb-6 outline-none"
        placeholder={t('Write the story here…')}
        value={
          plain ??
          plainTextOfParagraphs(
            value.replace(/(<\/(p|h\d|li|tr)>)|<[^>]*>/g, (_, end) => (end ? '\n\n' : '')),
          )
        }
        readOnly={plain === undefined || !(isOwn || hasFailed)}
        onChange={(event) => take(event.target.value)}
        onBlur={onBlur}
        {...attributes}
      />
      <div className="h-9 border-t" />
    </div>
  );
}
