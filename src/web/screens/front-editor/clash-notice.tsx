import type { ReactNode } from 'react';
import { areSame, type Block } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { blockTypes, nameOf, typeOf } from '#web/features/newsroom/front/block-names.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { blockIn, isReordered, sharedWith } from './differences.ts';
import { useFront } from './use-front.ts';
import { useFillInWords } from './fill-fields.tsx';

/** Sets the two editors' versions side by side, in only the parts that both have changed. */
export function ClashNotice(): ReactNode {
  const { draft, desk } = useFront();
  const [mine, theirs] = [draft.settledFor('mine'), draft.settledFor('theirs')];
  const name = (desk.draft ?? desk.published)?.editorName;
  return (
    <section
      role="alert"
      ref={bringIntoView}
      className="border-t-2 border-danger bg-danger-wash px-4 py-3 text-sm"
    >
      <p className="font-semibold">
        {name
          ? t('You and {name} have changed the same thing', { name })
          : t('You and a colleague have changed the same thing')}
      </p>
      <p>{t('Choose one. The other is kept in the history, and all your other changes stay.')}</p>
      <div className="mt-3 grid gap-3 sm:grid-cols-2">
        <Side blocks={mine} others={theirs} onChoose={() => draft.settle('mine')}>
          {t('Keep mine')}
        </Side>
        <Side blocks={theirs} others={mine} onChoose={() => draft.settle('theirs')}>
          {t('Keep theirs')}
        </Side>
      </div>
    </section>
  );
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

interface SideProps {
  blocks: Block[];
  others: Block[];
  onChoose: () => void;
  children: string;
}

function Side({ blocks, others, onChoose, children }: SideProps): ReactNode {
  const wordsIn = useDifferingWords();
  const lines = blocks.flatMap((block) => {
    const other = blockIn(others, block.id);
    if (areSame(block, other)) return [];
    if (!other) return t('Keeps “{name}”.', { name: nameOf(block) });
    return `${t(blockTypes[typeOf(block)].name)}: ${wordsIn(block, other).join(' · ') || t('(empty)')}`;
  });
  for (const block of others)
    if (!blockIn(blocks, block.id)) lines.push(t('Removed “{name}”.', { name: nameOf(block) }));
  if (isReordered(blocks, others))
    lines.push(t('In this order: {names}', { names: sharedWith(blocks, others).map(nameOf).join(' · ') }));
  return (
    <div
      role="group"
      aria-label={children}
      className="flex min-w-0 flex-col justify-between gap-3 bg-raised p-3"
    >
      <ul className="space-y-1">
        {lines.map((line, index) => (
          <li key={index} className="line-clamp-5">
            {line}
          </li>
        ))}
      </ul>
      <Button variant="secondary" size="small" onClick={onChoose}>
        {children}
      </Button>
    </div>
  );
}

/** The values of those fields of a block in which another differs from it. */
function useDifferingWords(): (block: Block, other: Block) => string[] {
  const { stories } = useFront();
  const dates = useDates();
  const fillInWords = useFillInWords();

  function say(value: unknown, name: string): string[] {
    if (Array.isArray(value)) return value.flatMap((each) => say(each, name));
    if (value instanceof Object) return Object.entries(value).flatMap(([field, each]) => say(each, field));
    if (name === 'isHidden') return [value ? t('Hidden') : t('Shown')];
    if (typeof value === 'number')
      return [t('{count, plural, one {# place} other {# places}}', { count: value })];
    if (typeof value !== 'string' || value === '' || name === 'form') return [];
    if (name.startsWith('articleId')) return [stories[value]?.articleTitle ?? t('A story')];
    if (name === 'picture') return [t('Own picture')];
    return [name === 'until' ? dates.withTime(value) : value];
  }

  return (block, other) =>
    Object.entries(block).flatMap(([name, value]) => {
      if (areSame(value, (other as Record<string, unknown>)[name])) return [];
      if (block.kind === 'stories' && name === 'form') return t(blockTypes[block.form].about);
      return block.kind === 'stories' && name === 'fill' ? fillInWords(block.fill) : say(value, name);
    });
}
