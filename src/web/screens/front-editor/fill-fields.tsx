import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { BlockOf } from '#contract/front/blocks.ts';
import {
  type FillSource,
  fillSources,
  placesIn,
  roomIn,
  type StoryForm,
  storyForms,
} from '#contract/front/forms.ts';
import { limits } from '#contract/limits.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { findTag } from '#contract/tags.ts';
import { api } from '#web/api/api.ts';
import { AuthorSearch } from '#web/features/newsroom/archive/author-filter.tsx';
import { blockTypes } from '#web/features/newsroom/front/block-names.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { useFront } from './use-front.ts';

type StoryBlock = BlockOf<'stories'>;

const sourceNames: Record<FillSource, Message> = {
  none: msg('Only chosen stories'),
  newest: msg('The newest'),
  featured: msg('Featured, then the newest'),
  mostRead: msg('The most read'),
  tag: msg('A tag'),
  publisher: msg('A publisher'),
  author: msg('An author'),
};

export function useFillInWords(): (fill: StoryBlock['fill']) => string {
  const { desk } = useFront();
  const site = useSite();
  return ({ from, value }) => {
    const name = from === 'tag' ? findTag(site, value)?.label : desk.sourceNames[value];
    return name ? t('From {name}', { name }) : t(sourceNames[from]);
  };
}

export function FormField({ block }: { block: StoryBlock }): ReactNode {
  const { edit } = useFront();
  return (
    <Select
      label={t('Form')}
      value={block.form}
      onChange={({ target }) => edit(block, { form: target.value as StoryForm }, 'form')}
    >
      {storyForms.map((form) => (
        <option key={form} value={form}>
          {t(blockTypes[form].name)}
        </option>
      ))}
    </Select>
  );
}

export function FillFields({ block }: { block: StoryBlock }): ReactNode {
  const { edit } = useFront();
  const site = useSite();
  const { from, value } = block.fill;
  const { most } = roomIn[block.form];
  const choose = (chosen: string): void => edit(block, { fill: { from, value: chosen } }, 'fill');

  function changeSource(source: FillSource): void {
    const first = source === 'tag' ? site.tags[0]?.value : undefined;
    edit(block, { fill: { from: source, value: first ?? '' } }, 'fill');
  }

  return (
    <>
      <div className="flex items-end gap-3">
        <Select
          label={t('Fill the rest with')}
          className="min-w-0 flex-1"
          value={from}
          onChange={({ target }) => changeSource(target.value as FillSource)}
        >
          {fillSources.map((source) => (
            <option key={source} value={source}>
              {t(sourceNames[source])}
            </option>
          ))}
        </Select>
        {most > 1 && (from !== 'none' || block.count !== null) && (
          <Select
            label={t('Places|how many stories a block holds')}
            className="w-20"
            value={placesIn(block)}
            onChange={({ target }) => edit(block, { count: Number(target.value) }, 'count')}
          >
            {Array.from({ length: most }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </Select>
        )}
      </div>
      {from === 'tag' && (
        <Select label={t('Tag')} value={value} onChange={({ target }) => choose(target.value)}>
          {!site.tags.some((tag) => tag.value === value) && (
            <option value={value}>{findTag(site, value)?.label ?? value}</option>
          )}
          {site.tags.map((tag) => (
            <option key={tag.value} value={tag.value}>
              {tag.label}
            </option>
          ))}
        </Select>
      )}
      {from === 'publisher' && <PublisherField value={value} onChoose={choose} />}
      {from === 'author' && <AuthorField value={value} onChoose={choose} />}
    </>
  );
}

interface SourceProps {
  value: string;
  onChoose: (id: string) => void;
}

function PublisherField({ value, onChoose }: SourceProps): ReactNode {
  const publishers = useQuery({ queryKey: ['allPublishers'], queryFn: () => readPublishers() });
  return (
    <>
      <Select
        label={t('Publisher')}
        placeholder={t('Choose a publisher')}
        value={value}
        onChange={({ target }) => onChoose(target.value)}
      >
        {publishers.data?.map(({ _id, name }) => (
          <option key={_id} value={_id}>
            {name}
          </option>
        ))}
      </Select>
      <RetryNotice title={t('The publishers could not be loaded')} query={publishers} />
    </>
  );
}

async function readPublishers(page = 1): Promise<{ _id: string; name: string }[]> {
  const { items, total } = await api('GET /publishers', { query: { page, limit: limits.pageSize } });
  const named = items.map(({ _id, publisherName }) => ({ _id, name: publisherName }));
  return page * limits.pageSize < total ? [...named, ...(await readPublishers(page + 1))] : named;
}

function AuthorField({ value, onChoose }: SourceProps): ReactNode {
  const name = useFront().desk.sourceNames[value];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {name ? t('Author: {name}', { name }) : t('Choose an author')}
      </Button>
      <Dialog
        open={isOpen}
        title={t('Choose an author')}
        size="small"
        closesOnOutsideClick
        onClose={() => setOpen(false)}
      >
        <AuthorSearch
          onChoose={(id) => {
            setOpen(false);
            onChoose(id);
          }}
        />
      </Dialog>
    </>
  );
}
