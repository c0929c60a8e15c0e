import { type ReactNode, useId, useState } from 'react';
import { type Block, mainFrontKinds, newBlock, repeatableKinds } from '#contract/front/blocks.ts';
import { frontLimits, type StoryForm, storyForms } from '#contract/front/forms.ts';
import { t } from '#contract/messages.ts';
import { randomId } from '#web/api/random-id.ts';
import { type BlockType, blockTypes } from '#web/features/newsroom/front/block-names.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { notify } from '#web/ui/popups.ts';
import { BlockSketch } from './block-sketch.tsx';
import { blockIn } from './differences.ts';
import { useFront } from './use-front.ts';

const isForm = (type: BlockType): type is StoryForm => storyForms.some((form) => form === type);
const otherKinds = (Object.keys(blockTypes) as BlockType[]).filter((type) => !isForm(type));

export function AddBlockButton({
  belowId,
  onAdded,
}: {
  belowId: string | undefined;
  onAdded: (id: string) => void;
}): ReactNode {
  const { draft, blocks, section } = useFront();
  const [isOpen, setOpen] = useState(false);
  const offered = otherKinds.filter(
    (kind) =>
      !(section && mainFrontKinds.includes(kind)) &&
      (repeatableKinds.includes(kind) || !blocks.some((block) => block.kind === kind)),
  );

  function open(): void {
    if (blocks.length < frontLimits.blocks) setOpen(true);
    else notify(t('A front can have at most {most} blocks', { most: frontLimits.blocks }), 'error');
  }

  function add(type: BlockType): void {
    const block = isForm(type)
      ? newBlock('stories', { form: type, fill: { from: 'newest', value: '' } })
      : newBlock(type);
    // If two editors each add the one block of a kind, it is then the same block.
    const id = repeatableKinds.includes(block.kind) || blockIn(blocks, block.kind) ? randomId() : block.kind;
    draft.change(blocks.toSpliced(placeFor(type, blocks, belowId), 0, { ...block, id }));
    setOpen(false);
    onAdded(id);
  }

  return (
    <>
      <Button variant="secondary" size="small" onClick={open}>
        {t('Add a block')}
      </Button>
      <Dialog
        open={isOpen}
        title={t('Add a block')}
        size="large"
        closesOnOutsideClick
        onClose={() => setOpen(false)}
      >
        <Offers title={t('Stories')} types={storyForms} onChoose={add} />
        <Offers title={t('Other blocks')} types={offered} onChoose={add} />
      </Dialog>
    </>
  );
}

/** Below the open block. Without one, a lead goes to the top and anything else below the news. */
function placeFor(type: BlockType, blocks: Block[], belowId: string | undefined): number {
  const open = blocks.findIndex(({ id }) => id === belowId);
  if (open >= 0 && type !== 'banner') return open + 1;
  if (['banner', 'lead', 'followers', 'hero'].includes(type)) return 0;
  return blocks.findLastIndex(({ kind }) => ['stories', 'hero', 'trending', 'latest'].includes(kind)) + 1;
}

function Offers({
  title,
  types,
  onChoose,
}: {
  title: string;
  types: readonly BlockType[];
  onChoose: (type: BlockType) => void;
}): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="not-first:mt-6">
      <h3 id={id} className="eyebrow border-b pb-2 text-muted">
        {title}
      </h3>
      <div className="mt-2 grid grid-cols-1 gap-x-2 sm:grid-cols-2">
        {types.map((type) => (
          <button
            key={type}
            type="button"
            className="flex items-center gap-4 p-2 text-start hover:bg-wash"
            onClick={() => onChoose(type)}
          >
            <BlockSketch type={type} className="w-20" />
            <span className="min-w-0">
              <span className="block text-sm font-semibold">{t(blockTypes[type].name)}</span>{' '}
              <span className="small-print block">{t(blockTypes[type].about)}</span>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
