import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { type ReactNode, use } from 'react';
import { limits } from '#contract/limits.ts';
import { isSignUpPath, listIdIn, listToOffer, signUpPath } from '#contract/lists.ts';
import { t } from '#contract/messages.ts';
import { PageFactsContext } from '#web/shared/site/use-site.ts';
import { Select } from '#web/ui/form/select.tsx';
import { BlockInput, goOnBelow, RemoveBlock } from './block-fields.tsx';
import { linkBlock, type LinkBlockAttributes } from './link-block.ts';

export const SignUpBlock = linkBlock({
  name: 'signUp',
  storedAs: 'signup',
  takes: isSignUpPath,
  View: SignUpView,
});

function SignUpView(view: ReactNodeViewProps): ReactNode {
  const { href, label } = view.node.attrs as LinkBlockAttributes;
  const lists = use(PageFactsContext)?.site.newsletters ?? [];
  const list = listToOffer(lists, listIdIn(href));
  return (
    <NodeViewWrapper className="relative border-t-2 border-ink bg-wash px-4 py-3 font-sans whitespace-normal">
      <div className="eyebrow flex min-h-11 items-center pe-12 text-accent">{t('Newsletter sign-up')}</div>
      <div className="grid items-end gap-x-4 gap-y-2 sm:grid-cols-2">
        <BlockInput
          label={t('Words over the form')}
          maxLength={limits.name}
          value={label}
          // Typing replaces the standard words.
          onFocus={({ target }) => label === t('Get our newsletter') && target.select()}
          onChange={({ target }) => view.updateAttributes({ label: target.value })}
          onEnter={() => goOnBelow(view)}
        />
        {lists.length > 0 && (
          <Select
            label={t('List')}
            hideLabel
            placeholder={list ? undefined : t('Choose a list')}
            value={list?._id ?? ''}
            onChange={({ target }) => view.updateAttributes({ href: signUpPath(target.value) })}
          >
            {lists.map(({ _id, name }) => (
              <option key={_id} value={_id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </div>
      {/* Last, so that a new block starts in its first field. */}
      <div className="absolute end-2 top-2">
        <RemoveBlock label={t('Remove sign-up')} view={view} />
      </div>
      {!list && (
        <div role="status" className="small-print mt-2 text-danger">
          {t('Readers do not see this form, because its list is not offered at present.')}
        </div>
      )}
    </NodeViewWrapper>
  );
}
