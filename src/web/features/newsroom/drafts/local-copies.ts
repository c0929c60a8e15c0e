import { z } from 'zod';
import { keptText } from '#contract/calls/drafts.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { readStored, storedKeys, writeStored } from '#web/ui/browser-storage.ts';

const localCopy = z.object({
  authorId: z.string(),
  draftId: z.string(),
  articleId: z.string().nullable(),
  articleVersion: z.number().nullable(),
  version: z.number(),
  /** One opening of the form. Each has a copy of its own, so that two tabs never write over each other. */
  sitting: z.string(),
  editedAt: z.string(),
  /** Oldest first. Any but the last is a text from before a large deletion. */
  unsent: z.array(z.object({ text: keptText, step: z.number(), keepsEarlier: z.boolean() })),
});

/** What this browser holds of a draft that the server does not have yet. */
export type LocalCopy = z.output<typeof localCopy>;

/** Oldest first. */
export function localCopies(authorId: string): LocalCopy[] {
  return storedKeys(`draft:${authorId}:`)
    .flatMap((key) => readStored(key, localCopy) ?? [])
    .sort((a, b) => a.editedAt.localeCompare(b.editedAt));
}

/** False when the browser will not hold it. */
export function keepCopy(copy: LocalCopy): boolean {
  return writeStored(keyOf(copy), copy.unsent.length > 0 ? copy : undefined);
}

export function dropCopy(copy: LocalCopy): void {
  writeStored(keyOf(copy), undefined);
}

export function isStale(error: unknown): boolean {
  return error instanceof ApiError && ['stale-draft', 'draft-submitted'].includes(error.code ?? '');
}

/** Gives the draft's new version. Stale texts are all sent too, since the server keeps what it refuses. */
export async function sendCopy(copy: LocalCopy): Promise<number> {
  const { draftId, authorId, articleId, articleVersion } = copy;
  let { version } = copy;
  for (const [index, { text, step, keepsEarlier }] of copy.unsent.entries()) {
    const sitting = { id: copy.sitting, step };
    const body = { ...text, authorId, articleId, articleVersion, version, sitting, keepsEarlier };
    try {
      ({ version } = await quietApi('PUT /drafts/:id', { params: { id: draftId }, body }));
    } catch (error) {
      if (!isStale(error) || index === copy.unsent.length - 1) throw error;
    }
  }
  return version;
}

/** Sends what earlier visits left behind, and gives the copies that the server did not take. */
export async function syncCopies(copies: LocalCopy[]): Promise<LocalCopy[]> {
  const left: LocalCopy[] = [];
  for (const copy of copies) {
    try {
      await sendCopy(copy);
      // Its tab may still be open, and have written more meanwhile.
      if (readStored(keyOf(copy), localCopy)?.editedAt === copy.editedAt) dropCopy(copy);
    } catch {
      left.push(copy);
    }
  }
  return left;
}

function keyOf({ authorId, draftId, sitting }: LocalCopy): string {
  return `draft:${authorId}:${draftId}:${sitting}`;
}
