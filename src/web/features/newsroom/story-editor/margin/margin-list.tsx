import { clsx } from 'clsx';
import { MessageSquareText, X } from 'lucide-react';
import { memo, type ReactNode, useCallback, useEffect, useId, useRef, useState } from 'react';
import { t } from '#contract/messages.ts';
import { Thread } from '#web/features/newsroom/margin-comments/thread.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { useStory } from '../use-story.ts';
import { NewComment } from './new-comment.tsx';
import { useMargin } from './use-margin.ts';

const ListedThread = memo(Thread);

/** It is there only for a story that has comments. */
export function MarginButton(): ReactNode {
  const { article } = useStory();
  const { threads, begun, isListOpen, setListOpen } = useMargin();
  if (threads.length === 0 && !begun && !article?.marginCommentCount) return null;
  const count = threads.filter(({ resolvedAt }) => !resolvedAt).length;
  return (
    <IconButton
      label={t('Margin comments: {count, number} open', { count })}
      aria-haspopup="dialog"
      aria-expanded={isListOpen}
      className="relative aria-expanded:bg-wash"
      onClick={() => setListOpen(!isListOpen)}
    >
      <MessageSquareText size={20} />
      {count > 0 && (
        <span className="absolute end-0.5 top-1 min-w-4 rounded-full bg-accent px-1 text-[0.6875rem] leading-4 text-paper tabular-nums">
          {t('{count, number}', { count })}
        </span>
      )}
    </IconButton>
  );
}

/** Every comment, resolved ones too: a sheet under the text on a phone, and a panel beside it on a wide screen. */
export function MarginList(): ReactNode {
  const { actor } = useStory();
  const { threads, loading, passages, places, activeId, activate, begun, setListOpen } = useMargin();
  const [opener] = useState(() => document.activeElement);
  const sheet = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const order = [...places.gone, ...places.found];
  const open = threads
    .filter(({ resolvedAt }) => !resolvedAt)
    .sort((a, b) => order.indexOf(a._id) - order.indexOf(b._id));

  const show = useCallback(
    (id: string) => {
      activate(id);
      passages?.markOf(id)?.scrollIntoView({ block: 'start' });
    },
    [activate, passages],
  );

  useEffect(() => {
    if (!sheet.current?.contains(document.activeElement)) sheet.current?.focus({ preventScroll: true });
    sheet.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);

  // The sheet would hide the words that are being commented on.
  const begunId = places.found.find((id) => id === begun?.id);
  useEffect(() => {
    if (begunId) show(begunId);
  }, [begunId, show]);

  function close(): void {
    setListOpen(false);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  return (
    <div
      ref={sheet}
      role="dialog"
      aria-labelledby={titleId}
      tabIndex={-1}
      className="fixed end-0 bottom-0 z-30 flex flex-col bg-paper outline-none max-lg:start-0 max-lg:max-h-[60svh] max-lg:border-t-4 max-lg:border-ink lg:top-(--story-bar) lg:w-92 lg:border-s"
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div className="flex flex-none items-center justify-between border-b ps-4 pe-1">
        <h2 id={titleId} className="eyebrow text-muted">
          {t('Margin comments')}
        </h2>
        <IconButton label={t('Close')} onClick={close}>
          <X size={20} />
        </IconButton>
      </div>
      <div className="divide-y overflow-y-auto overscroll-contain *:px-4 *:pt-3">
        <RetryNotice title={t('The margin comments could not be loaded.')} query={loading} />
        {begun && (
          <div>
            <NewComment key={begun.id} anchor={begun.anchor} />
          </div>
        )}
        {[...open, ...threads.filter(({ resolvedAt }) => resolvedAt)].map((thread) => {
          const { _id: id } = thread;
          return (
            <article key={id} aria-current={id === activeId} className={clsx(id === activeId && 'bg-wash')}>
              <ListedThread
                thread={thread}
                myId={actor.id}
                isGone={places.gone.includes(id)}
                onShow={places.found.includes(id) ? show : undefined}
              />
            </article>
          );
        })}
      </div>
    </div>
  );
}
