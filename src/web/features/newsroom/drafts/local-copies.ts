import { z } from 'zod';
import { keptText } from '#contract/calls/drafts.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { readStored, storedKeys, writeStored } from '#web/ui/browser-storage.ts';

const unsentText = z.object({
  text: keptText,
  step: z.number(),
  keepsEarlier: z.boolean(),
  isMerge: z.boolean().optional(),
  /** It went out to a shared draft and no answer came, so a colleague may be building on it. */
  isInDoubt: z.boolean().optional(),
});
export type UnsentText = z.output<typeof unsentText>;

const localCopy = z.object({
  authorId: z.string(),
  /** The draft's writer, who may be a colleague. */
  ownerId: z.string().optional(),
  draftId: z.string(),
  articleId: z.string().nullable(),
  articleVersion: z.number().nullable(),
  version: z.number(),
  /** One opening of the form. Each has a copy of its own, so that two tabs never write over each other. */
  sitting: z.string(),
  editedAt: z.string(),
  /** Oldest first. Any but the last is in doubt, or a text from before a large deletion. */
  unsent: z.array(unsentText),
  /** Of a shared draft: its text at `version`, from which a merge begins. */
  base: keptText.optional(),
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

interface Progress {
  onSending?: (entry: UnsentText) => void;
  onTaken?: (entry: UnsentText, version: number) => void;
}

/** Stale texts are all sent too, since the server keeps what it refuses. */
export async function sendCopy(copy: LocalCopy, { onSending, onTaken }: Progress = {}): Promise<void> {
  const { draftId, authorId, ownerId, articleId, articleVersion } = copy;
  let { version } = copy;
  for (const [index, entry] of copy.unsent.entries()) {
    const { text, step, keepsEarlier, isMerge } = entry;
    const sitting = { id: copy.sitting, step };
    const body = {
      ...text,
      authorId,
      ownerId,
      articleId,
      articleVersion,
      version,
      sitting,
      keepsEarlier,
      isMerge,
    };
    try {
      onSending?.(entry);
      ({ version } = await quietApi('PUT /drafts/:id', { params: { id: draftId }, body }));
      onTaken?.(entry, version);
    } catch (error) {
      if (!isStale(error) || index === copy.unsent.length - 1) throw error;
    }
  }
}

export function afterTaking(
  copy: LocalCopy,
  { text, step }: Pick<UnsentText, 'text' | 'step'>,
  version: number,
): LocalCopy {
  return {
    ...copy,
    version,
    base: copy.base && text,
    unsent: copy.unsent.filter((later) => later.step > step),
  };
}

/** Sends what earlier visits left behind, and gives the copies that the server did not take. */
export async function syncCopies(copies: LocalCopy[]): Promise<LocalCopy[]> {
  const left: LocalCopy[] = [];
  for (const copy of copies) {
    let rest = copy;
    try {
      await sendCopy(copy, { onTaken: (entry, version) => (rest = afterTaking(rest, entry, version)) });
      // Its tab may still be open, and have written more meanwhile.
      if (readStored(keyOf(copy), localCopy)?.editedAt === copy.editedAt) dropCopy(copy);
    } catch {
      left.push(rest);
    }
  }
  return left;
}

function keyOf({ authorId, draftId, sitting }: LocalCopy): string {
  return `draft:${authorId}:${draftId}:${sitting}`;
}
