import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { type Anchor, anchor } from '#contract/anchors/anchor.ts';
import type { MarginThread } from '#contract/calls/margin-comments.ts';
import type { StoryName } from '#contract/stories.ts';
import { quietApi } from '#web/api/api.ts';
import { typingArea, typingKey } from '#web/shared/forms/kept-typing.ts';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { useStory } from '../use-story.ts';
import type { Passages } from './passages.ts';

const movedAnchors = z.array(z.object({ _id: z.string(), anchor }));

/**
 * Stores where the passages are whenever the text is saved, so that many small changes cannot lose one.
 * An unsent edit of an article is its writer's alone, so its anchors stay in this tab: those are what it gives.
 */
export function useKeptAnchors(
  story: StoryName,
  threads: MarginThread[],
  passages: Passages | undefined,
): Map<string, Anchor> {
  const { actor, article, draft } = useStory();
  // verbatim: a key in the browser's storage
  const storageKey = typingKey(actor.id, `margin anchors ${story.id}`);
  const [unsent] = useState(() => {
    const stored = draft.phase === 'untouched' ? [] : readStored(storageKey, movedAnchors, typingArea);
    return new Map(stored?.map((moved) => [moved._id, moved.anchor]));
  });

  const keep = useEffectEvent((isStorysText: boolean) => {
    if (!passages || threads.length === 0) return;
    const anchors = passages.moved(
      new Map(threads.map((each) => [each._id, each.latestAnchor ?? each.anchor])),
    );
    writeStored(storageKey, isStorysText ? undefined : anchors, typingArea);
    if (!isStorysText || anchors.length === 0) return;
    // After a failure the next save tries again, and meanwhile the earlier anchors serve.
    quietApi('PATCH /stories/:kind/:id/marginComments', { params: story, body: { anchors } }).catch(
      () => undefined,
    );
  });

  useEffect(() => {
    if (draft.phase === 'saved') keep(story.kind === 'draft');
  }, [draft.phase, story.kind]);

  useEffect(() => {
    if (article?.version) keep(true);
  }, [article?.version]);

  return unsent;
}
