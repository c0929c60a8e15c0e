import type { ReactNode } from 'react';
import type { Word } from '#contract/calls/words.ts';

/** Tells apart two entries that read the same. */
export function WordSense({ word: { sense } }: { word: Word }): ReactNode {
  return (
    sense && (
      <p className="small-print font-normal">
        <bdi lang="en">({sense})</bdi>
      </p>
    )
  );
}
