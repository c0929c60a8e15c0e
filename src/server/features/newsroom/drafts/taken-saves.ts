import type { DraftSave } from '#contract/calls/drafts.ts';
import type { DraftRow } from './lock-draft.ts';

// A form whose answer was lost sends its save again, perhaps after a colleague's. Unless it learns that the save
// was taken, it merges its own words in a second time.

interface TakenSave {
  id: string;
  step: number;
  version: number;
}

const mostSittings = 12;

/** The version that this save made, if it has come before. */
export function versionMadeBy(draft: DraftRow, { sitting }: DraftSave): number | undefined {
  return takenSavesOf(draft).find(({ id, step }) => id === sitting?.id && step >= sitting.step)?.version;
}

export function withTakenSave(draft: DraftRow, { sitting }: DraftSave, version: number): string {
  if (!sitting || draft.sharedAt === null) return draft.takenSaves;
  const others = takenSavesOf(draft).filter(({ id }) => id !== sitting.id);
  return JSON.stringify([...others, { ...sitting, version }].slice(-mostSittings));
}

function takenSavesOf({ takenSaves }: DraftRow): TakenSave[] {
  return JSON.parse(takenSaves) as TakenSave[];
}
