import { clsx } from 'clsx';
import { Eye, EyeClosed } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { Block } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { blockTypes, nameOf, typeOf } from '#web/features/newsroom/front/block-names.ts';
import { Grip, MoveReport, type Place, RowActions, SortableRow } from '#web/shared/desk/row-parts.tsx';
import { useSortable } from '#web/shared/desk/use-sortable.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { confirm, notify } from '#web/ui/popups.ts';
import { BlockFields } from './block-fields.tsx';
import { BlockSketch } from './block-sketch.tsx';
import { useFillInWords } from './fill-fields.tsx';
import { useFront } from './use-front.ts';

interface ListProps {
  openId: string | undefined;
  onOpen: (id: string | undefined) => void;
}

export function BlockList({ openId, onOpen }: ListProps): ReactNode {
  const { draft, desk, blocks, section } = useFront();
  const sortable = useSortable(blocks, (moved) => draft.change(moved));

  async function discard(): Promise<void> {
    const text = t('All editors’ unpublished changes to this front move to its history.');
    if (await confirm({ title: t('Discard this draft?'), text, confirmLabel: t('Discard') }))
      await draft.act((seenVersion) => api('DELETE /front/draft', { query: { section, seenVersion } }));
  }

  return (
    <>
      {blocks.length === 0 ? (
        <p className="border-y py-6 font-serif text-lg text-soft">
          {section
            ? t('This section lists its stories, newest first. Add a block to give it a front above them.')
            : t('The front page is empty. Add a block to begin.')}
        </p>
      ) : (
        <ol aria-label={t('Blocks')} className="border-t">
          {blocks.map((block, index) => (
            <BlockRow
              key={block.id}
              block={block}
              place={{ sortable, index, count: blocks.length }}
              isOpen={block.id === openId}
              onToggle={() => onOpen(block.id === openId ? undefined : block.id)}
            />
          ))}
        </ol>
      )}
      <MoveReport sortable={sortable} />
      {blocks.length > 1 && (
        <p className="small-print mt-3 pointer-coarse:hidden">
          {t('Drag a grip, or press the up and down arrows on it.')}
        </p>
      )}
      {desk.draft && (
        <div data-row className="mt-2">
          <ActionButton variant="text" action={discard}>
            {t('Discard the draft')}
          </ActionButton>
        </div>
      )}
    </>
  );
}

interface RowProps {
  block: Block;
  place: Place;
  isOpen: boolean;
  onToggle: () => void;
}

function BlockRow({ block, place, isOpen, onToggle }: RowProps): ReactNode {
  const { draft, blocks, edit } = useFront();
  const toggle = useRef<HTMLButtonElement>(null);
  const id = useId();
  const name = nameOf(block);

  // It may have been opened from the preview, or just added.
  useEffect(() => {
    if (!isOpen) return;
    toggle.current?.focus({ preventScroll: true });
    toggle.current?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  function remove(): void {
    onToggle();
    draft.change(blocks.filter((other) => other.id !== block.id));
    notify(t('Removed “{name}”.', { name }));
  }

  return (
    <SortableRow place={place} className={clsx('border-b', isOpen && 'bg-wash')}>
      <div className="flex items-center">
        <Grip place={place} name={name} />
        <div className="relative flex min-h-15 min-w-0 flex-1 items-center gap-3 px-1 py-2 -outline-offset-2 outline-accent has-focus-visible:outline-2">
          <BlockSketch type={typeOf(block)} className={clsx('w-12', block.isHidden && 'opacity-40')} />
          <div className="min-w-0">
            <div className="flex items-center gap-2">
              <button
                ref={toggle}
                id={`${id}-name`}
                type="button"
                aria-expanded={isOpen}
                aria-describedby={`${id}-summary`}
                className={clsx(
                  'min-h-6 min-w-6 truncate text-start text-sm font-semibold outline-transparent after:absolute after:inset-0 hover:underline',
                  block.isHidden && 'text-muted',
                )}
                onClick={onToggle}
              >
                <bdi>{name}</bdi>
              </button>
              {block.isHidden && <Badge>{t('Hidden')}</Badge>}
            </div>
            <p id={`${id}-summary`} className="small-print truncate">
              <Summary block={block} />
            </p>
          </div>
        </div>
        <IconButton
          label={block.isHidden ? t('Show “{name}”', { name }) : t('Hide “{name}”', { name })}
          className="text-muted -outline-offset-2"
          onClick={() => edit(block, { isHidden: !block.isHidden })}
        >
          {block.isHidden ? <EyeClosed size={18} /> : <Eye size={18} />}
        </IconButton>
      </div>
      {isOpen && (
        <div role="group" aria-labelledby={`${id}-name`} className="flex flex-col gap-4 px-3 pt-1 pb-2">
          <BlockFields block={block} />
          <RowActions place={place}>
            <Button variant="text" size="small" className="ms-auto" onClick={remove}>
              {t('Remove the block')}
            </Button>
          </RowActions>
        </div>
      )}
    </SortableRow>
  );
}

function Summary({ block }: { block: Block }): ReactNode {
  const { stories } = useFront();
  const fillInWords = useFillInWords();
  if (block.kind !== 'stories') return ('text' in block && block.text) || t(blockTypes[block.kind].about);
  const [first, ...others] = block.articleIds.flatMap((id) => stories[id]?.articleTitle ?? []);
  if (!first) return fillInWords(block.fill);
  return others.length > 0 ? (
    t('{count} chosen: {title}', { count: others.length + 1, title: first })
  ) : (
    <bdi>{first}</bdi>
  );
}
