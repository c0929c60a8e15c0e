import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { nameOf } from '#web/features/newsroom/front/block-names.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';
import { useFront } from './use-front.ts';

interface PickerProps {
  title: string;
  description?: string;
  /** Leaves out scheduled stories. */
  isLiveOnly?: boolean;
  /** What it throws is shown, and the dialog stays open. */
  onChoose: (id: string) => unknown;
  onClose: () => void;
}

const pauseMs = 150;
const offered = 30;

/** The newest stories, or those whose headline fits. On a section's front it offers the section's until a search. */
export function StoryPicker({ title, description, isLiveOnly, onChoose, onClose }: PickerProps): ReactNode {
  const { draft, section } = useFront();
  const [search, setSearch] = useState('');
  const status = isLiveOnly ? 'approved' : 'cleared';
  const tag = (!search && section) || undefined;
  const found = useQuery({
    queryKey: ['frontStories', status, tag, search],
    async queryFn({ signal }) {
      if (search) await new Promise((resolve) => setTimeout(resolve, pauseMs));
      signal.throwIfAborted();
      return api('GET /archive', { query: { status, tag, search, limit: offered } });
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { items = [], total = 0 } = found.data ?? {};
  const { submit, failure, isBusy } = useSubmit(async (story: DeskCard) => {
    draft.know(story);
    await onChoose(story._id);
    onClose();
  });

  return (
    <Dialog title={title} description={description} closesOnOutsideClick onClose={onClose}>
      <div aria-busy={isBusy} className="flex flex-col gap-3" onKeyDown={moveByArrows}>
        <TextField
          type="search"
          label={t('Search headlines')}
          hideLabel
          placeholder={t('Search headlines')}
          maxLength={limits.search}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {failure && <Notice kind="error">{failure}</Notice>}
        <RetryNotice title={t('The stories could not be loaded')} query={found} />
        <div className="h-[min(26rem,50svh)] overflow-y-auto">
          {found.isPending && <Spinner showLabel />}
          {items.map((story) => (
            <Offer key={story._id} story={story} onChoose={() => void submit(story)} />
          ))}
          <p role="status" className="small-print px-2 py-3">
            {found.data && total === 0 && t('No articles found.')}
            {total > offered && t('Type words of a headline to find the others.')}
          </p>
        </div>
      </div>
    </Dialog>
  );
}

function moveByArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.nativeEvent.isComposing) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
}

function Offer({ story, onChoose }: { story: DeskCard; onChoose: () => void }): ReactNode {
  const { blocks } = useFront();
  const dates = useDates();
  const home = blocks.find((block) => block.kind === 'stories' && block.articleIds.includes(story._id));
  return (
    <button
      type="button"
      className="flex w-full items-center gap-3 border-b p-2 text-start -outline-offset-2 hover:bg-wash"
      // The second click of a double click on the opener would land here.
      onClick={({ detail }) => detail <= 1 && onChoose()}
    >
      <span className="min-w-0 flex-1">
        <span dir="auto" className="line-clamp-2 font-serif text-lg leading-tight font-medium">
          {story.articleTitle}
        </span>{' '}
        <span className="small-print flex flex-wrap items-center gap-x-2">
          {story.status === 'scheduled' && <Badge tone="success">{t('Scheduled')}</Badge>}
          <span>{dates.withTime(story.publishAt ?? story.postedDate)}</span>
          {home && (
            <span className="truncate font-semibold">{t('Chosen for “{name}”', { name: nameOf(home) })}</span>
          )}
        </span>
      </span>
      {story.articleImage && (
        <Picture src={story.articleImage} alt="" ratio="3/2" sizes="72px" className="w-18 flex-none" />
      )}
    </button>
  );
}
