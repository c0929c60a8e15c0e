import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useRevalidator } from 'react-router';
import type { QueueEntry } from '#contract/calls/moderation.ts';
import { t } from '#contract/messages.ts';
import type { QueueStatus } from '#contract/moderation.ts';
import { api } from '#web/api/api.ts';
import { announceFailure } from '#web/shared/forms/announce-failure.ts';
import { isOvertaken } from '#web/shared/forms/overtaken.ts';
import { announce, toast } from '#web/ui/popups.ts';

export interface Decided {
  entry: QueueEntry;
  status: QueueStatus;
}

export interface Decisions {
  decide: (entry: QueueEntry, status: QueueStatus, reason?: string) => Promise<boolean>;
  /** Takes back the latest that has not been taken back. */
  undo: () => void;
  latest: Decided | undefined;
  /** Those on their way to the server, which leave the list at once. */
  leavingIds: string[];
  /** The entry that an undo has just brought back. */
  returnedId: string | undefined;
}

export const contextKey = 'moderation-context';

export function useRefresh(): () => Promise<void> {
  const { revalidate } = useRevalidator();
  const queries = useQueryClient();
  return () => {
    void queries.invalidateQueries({ queryKey: [contextKey] });
    return revalidate();
  };
}

/** Keys can be pressed faster than the server answers, so decisions are sent in order and none is waited for. */
export function useDecisions(): Decisions {
  const refresh = useRefresh();
  const line = useRef<Promise<unknown>>(Promise.resolve());
  const made = useRef<Decided[]>([]);
  const [latest, setLatest] = useState<Decided>();
  const [leavingIds, setLeaving] = useState<string[]>([]);
  const [returnedId, setReturned] = useState<string>();

  /** Gives whether the work succeeded, before the list has been read again. */
  function inTurn(work: () => Promise<void>, onSettled?: () => void): Promise<boolean> {
    const outcome = line.current.then(work).then(() => 'done' as const, explain);
    line.current = outcome;
    return outcome.then((result) => {
      setLatest(made.current.at(-1));
      // Without a network, asking for the list again would replace it with an error.
      if (result === 'failed') onSettled?.();
      else void refresh().then(onSettled);
      return result === 'done';
    });
  }

  function decide(entry: QueueEntry, status: QueueStatus, reason?: string): Promise<boolean> {
    const { _id: id, version } = entry;
    setLeaving((ids) => [...ids, id]);
    setReturned(undefined);
    async function send(): Promise<void> {
      const body = { status, reason, seen: { status: entry.status, version } };
      const { modifiedCount } = await api('PATCH /moderation/:id', { params: { id }, body });
      if (modifiedCount > 0) made.current.push({ entry, status });
      else toast(t('That had been done already.'), 'info');
    }
    return inTurn(send, () => setLeaving((ids) => ids.toSpliced(ids.indexOf(id), 1)));
  }

  function undo(): void {
    void inTurn(async () => {
      const last = made.current.pop();
      if (!last) return;
      const { _id: id, status, version, refusalReason } = last.entry;
      const body = { status, reason: refusalReason ?? '', seen: { status: last.status, version } };
      await api('PATCH /moderation/:id', { params: { id }, body }).catch((error: unknown) => {
        if (!isOvertaken(error)) made.current.push(last);
        throw error;
      });
      setReturned(id);
    });
  }

  return { decide, undo, latest, leavingIds, returnedId };
}

function explain(error: unknown): 'failed' | 'overtaken' {
  if (!isOvertaken(error)) {
    announceFailure(error);
    return 'failed';
  }
  void announce({ kind: 'warning', title: t('This has changed, so nothing was done'), text: error.message });
  return 'overtaken';
}
