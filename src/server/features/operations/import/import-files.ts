import { t } from '#contract/messages.ts';
import type { Run } from './run.ts';

export interface FileImporter {
  /** Those of the old addresses whose file is here. */
  atHand: (addresses: string[]) => Promise<string[]>;
  /** The address of a copy kept here, if there is one. */
  bring: (address: string, place: string) => Promise<string | undefined>;
}

export function fileImporter({ tally }: Run): FileImporter {
  return {
    atHand: () => Promise.resolve([]),
    bring(_address, place) {
      tally.warnOnce(place, t('A document or recording is still at its old address.'));
      return Promise.resolve(undefined);
    },
  };
}
