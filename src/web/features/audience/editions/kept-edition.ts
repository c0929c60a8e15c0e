import { z } from 'zod';
import { type EditionContent, keptContent } from '#contract/calls/editions.ts';
import { typingArea, typingKey } from '#web/shared/forms/kept-typing.ts';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';

const keptEdition = z.object({
  /** The saved text that `mine` builds on. */
  base: keptContent,
  version: z.string(),
  /** It went out and no answer came, so the server may have it. */
  inDoubt: keptContent.optional(),
  mine: keptContent,
});

/** What this tab holds of an edition that the server does not have yet. */
export type KeptEdition = z.output<typeof keptEdition>;

const keyOf = (userId: string, id: string): string => typingKey(userId, `edition:${id}`);

export function readKept(userId: string, id: string): KeptEdition | undefined {
  return readStored(keyOf(userId, id), keptEdition, typingArea);
}

export function writeKept(userId: string, id: string, kept: KeptEdition | undefined): boolean {
  return writeStored(keyOf(userId, id), kept, typingArea);
}

/** A copy of its fields alone. */
export function contentOf(edition: EditionContent): EditionContent {
  return keptContent.parse(edition);
}
