import { blamesAddress, siteIsRefused } from '#server/features/base/mail/refusals.ts';
import { failuresThatRest, type Posted } from './post-letter.ts';

export interface Doubts {
  /** What is to be stored of an answer, and of the earlier refusals that it bears out. */
  weigh: (posted: Posted, startedAt: number) => Posted[];
  /** The refusals to believe although no letter follows them. */
  close: () => Posted[];
}

/**
 * A server that is set up wrongly may refuse everybody. So a refusal only puts its letter off, until the server
 * has shown that it takes others. A long run of them is a fault of the server's, and stops no address.
 */
export function createDoubts(): Doubts {
  const doubted = new Map<string, { posted: Posted; at: number }>();
  let takesLetters = false;
  let inARow = 0;

  function believe(isBorneOut: (posted: Posted, at: number) => boolean): Posted[] {
    const believed = [...doubted.values()].filter(({ posted, at }) => isBorneOut(posted, at));
    for (const { posted } of believed) doubted.delete(posted.id);
    return believed.map(({ posted }) => posted);
  }

  function doubt(posted: Posted): Posted {
    const deferred = { ...posted, outcome: 'deferred', failures: 1 } as const;
    doubted.set(posted.id, { posted, at: performance.now() });
    if (++inARow < failuresThatRest) return deferred;
    doubted.clear();
    takesLetters = false;
    return { ...deferred, error: `${siteIsRefused}: ${posted.error ?? ''}` };
  }

  return {
    weigh(posted, startedAt) {
      const { id, outcome, attempts, error = '' } = posted;
      doubted.delete(id);
      if (outcome === 'refused')
        return [takesLetters && (attempts > 0 || blamesAddress(error)) ? posted : doubt(posted)];
      if (outcome !== 'sent') return [posted];
      takesLetters = true;
      inARow = 0;
      // A letter that was already under way says nothing of the server as it is now.
      return [...believe((_refused, at) => at < startedAt), posted];
    },
    close: () =>
      believe(({ attempts, error = '' }) => takesLetters || (attempts === 0 && blamesAddress(error))),
  };
}
