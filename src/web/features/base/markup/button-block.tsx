import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { type ReactNode, useRef, useState } from 'react';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { BlockInput, goOnBelow, RemoveBlock } from './block-fields.tsx';
import { isSafeLink, linkAddressOf } from './link-address.ts';
import { linkBlock, type LinkBlockAttributes } from './link-block.ts';

export const ButtonBlock = linkBlock({
  name: 'button',
  storedAs: 'button',
  takes: isSafeLink,
  View: ButtonView,
});

function ButtonView(view: ReactNodeViewProps): ReactNode {
  const { href, label } = view.node.attrs as LinkBlockAttributes;
  const addressField = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(href);
  // Undo, or a colleague, may have changed the address since it was typed.
  const address = (linkAddressOf(typed) ?? '') === href ? typed : href;

  function changeAddress(text: string): void {
    setTyped(text);
    view.updateAttributes({ href: linkAddressOf(text) ?? '' });
  }

  return (
    <NodeViewWrapper className="group whitespace-normal">
      <div className="flex items-end gap-2">
        <div className="grid min-w-0 grow items-end gap-x-4 sm:grid-cols-[auto_minmax(10rem,1fr)]">
          <BlockInput
            label={t('Words on the button')}
            maxLength={limits.name}
            value={label}
            onChange={(event) => view.updateAttributes({ label: event.target.value })}
            onEnter={() => addressField.current?.focus()}
            className="field-sizing-content min-h-11! rounded-xs border border-accent px-5 font-semibold! text-accent! md:text-[0.9375rem]!"
          />
          <BlockInput
            ref={addressField}
            dir="ltr"
            inputMode="url"
            autoCapitalize="off"
            label={t('Where the button leads')}
            maxLength={limits.address}
            value={address}
            onChange={(event) => changeAddress(event.target.value)}
            onEnter={() => goOnBelow(view)}
          />
        </div>
        <RemoveBlock label={t('Remove button')} view={view} />
      </div>
      {href === '' && (
        <div role="status" className="small-print mt-1 not-group-focus-within:text-danger">
          {t('It is no button until it has an address, like example.com or /subscriptions.')}
        </div>
      )}
    </NodeViewWrapper>
  );
}
