import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import { type Block, type BlockKind, type BlockOf, frontBlock } from '#contract/front/blocks.ts';
import { standardWords } from '#contract/front/words.ts';
import { listToOffer } from '#contract/lists.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { ChosenStories, StoryLine } from './chosen-stories.tsx';
import { FillFields, FormField } from './fill-fields.tsx';
import { QuestionFields } from './question-fields.tsx';
import { StoryPicker } from './story-picker.tsx';
import { EndField, WordsField, type WordsProps } from './typed-fields.tsx';
import { useFront } from './use-front.ts';

type Fields<Kind extends BlockKind> = (props: { block: BlockOf<Kind> }) => ReactNode;

/** What an editor can set in each kind of block. */
const fields: { [Kind in BlockKind]: Fields<Kind> } = {
  stories: ({ block }) => (
    <>
      <Words block={block} name="title" />
      <FormField block={block} />
      <ChosenStories block={block} />
      <FillFields block={block} />
    </>
  ),
  hero: ({ block }) => (
    <>
      <p className="small-print">
        {t(
          'It shows the two stories that were featured last, and “Change the lead” features one. To choose every place yourself, add a lead with followers instead.',
        )}
      </p>
      <Words block={block} name="title" label={t('Title over the newest')} />
    </>
  ),
  trending: StandardWords,
  latest: StandardWords,
  publishers: StandardWords,
  plans: StandardWords,
  insights: StandardWords,
  feedback: StandardWords,
  faq: ({ block }) => (
    <>
      <StandardWords block={block} />
      <QuestionFields block={block} />
    </>
  ),
  banner: BannerFields,
  appeal: ({ block }) => (
    <TextFields block={block} linkHint={t('Without one, it leads to reader support or the plans.')} />
  ),
  newsletter: NewsletterFields,
  sponsor: () => (
    <p className="small-print">{t('If the paper has a sponsor, readers without a pass see it here.')}</p>
  ),
  text: ({ block }) => (
    <TextFields block={block} linkHint={t('A path like /support, or an https address.')} />
  ),
};

export function BlockFields({ block }: { block: Block }): ReactNode {
  const Own = fields[block.kind] as Fields<BlockKind>;
  return <Own block={block} />;
}

const labels = {
  title: msg('Title'),
  subtitle: msg('Subtitle'),
  text: msg('Text'),
  button: msg('Button'),
  link: msg('Link'),
  totalLabel: msg('Label for all accounts'),
  premiumLabel: msg('Label for those with a pass'),
  normalLabel: msg('Label for those without'),
};
type WordName = keyof typeof labels;

const standard: Partial<Record<BlockKind, Partial<Record<WordName, Message>>>> = standardWords;

/** One text of a block, checked by the block's own schema. The standard words show in an empty one. */
function Words({ block, name, ...field }: { block: Block; name: WordName } & Partial<WordsProps>): ReactNode {
  const { edit } = useFront();
  const rules = frontBlock.options.find(({ shape }) => shape.kind.value === block.kind)?.shape;
  const usual = standard[block.kind]?.[name];
  return (
    <WordsField
      label={t(labels[name])}
      placeholder={usual && t(usual)}
      rule={(rules as unknown as Record<WordName, z.ZodType<string>>)[name]}
      value={(block as Partial<Record<WordName, string>>)[name] ?? ''}
      onChange={(value) => edit(block, { [name]: value }, name)}
      {...field}
    />
  );
}

function StandardWords({ block }: { block: Block }): ReactNode {
  const names = Object.keys(standard[block.kind] ?? {}) as WordName[];
  return names.map((name) => <Words key={name} block={block} name={name} />);
}

function TextFields({ block, linkHint }: { block: BlockOf<'appeal' | 'text'>; linkHint: string }): ReactNode {
  return (
    <>
      <Words block={block} name="title" />
      <Words block={block} name="text" isLong />
      <Words block={block} name="link" hint={linkHint} />
      <Words block={block} name="button" />
    </>
  );
}

function NewsletterFields({ block }: { block: BlockOf<'newsletter'> }): ReactNode {
  const { edit } = useFront();
  const lists = useSite().newsletters;
  const list = listToOffer(lists, block.listId);
  return (
    <>
      <Select
        label={t('List')}
        placeholder={list ? undefined : t('Choose a list')}
        hint={!list && t('Readers do not see this form, because its list is not offered at present.')}
        value={list?._id ?? ''}
        onChange={({ target }) => edit(block, { listId: target.value })}
      >
        {lists.map(({ _id, name }) => (
          <option key={_id} value={_id}>
            {name}
          </option>
        ))}
      </Select>
      <Words block={block} name="title" placeholder={list?.name} />
      <Words block={block} name="text" placeholder={list?.description} isLong />
    </>
  );
}

function BannerFields({ block }: { block: BlockOf<'banner'> }): ReactNode {
  const { edit, stories } = useFront();
  const [isChoosing, setChoosing] = useState(false);
  const { articleId } = block;
  return (
    <>
      <Words block={block} name="title" label={t('Label')} />
      <Words
        block={block}
        name="text"
        placeholder={stories[articleId ?? '']?.articleTitle}
        hint={t('The banner shows once it has a text or a story.')}
      />
      {articleId ? (
        <StoryLine id={articleId} />
      ) : (
        <Words block={block} name="link" hint={t('A path like /support, or an https address.')} />
      )}
      <Button
        variant="secondary"
        size="small"
        onClick={() => (articleId ? edit(block, { articleId: null }) : setChoosing(true))}
      >
        {articleId ? t('Remove the story') : t('Link to a story')}
      </Button>
      <EndField value={block.until} onChange={(until) => edit(block, { until }, 'until')} />
      {isChoosing && (
        <StoryPicker
          title={t('Link to a story')}
          onClose={() => setChoosing(false)}
          onChoose={(id) => edit(block, { articleId: id })}
        />
      )}
    </>
  );
}
