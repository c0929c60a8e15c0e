import { msg, t } from '#contract/messages.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { PreparedPicture } from './convert/convert-picture.ts';

export type StoreName = Tables['pictures']['store'];

export interface PictureStore {
  name: StoreName;
  /** Keeps a picture for good. `deletePage` is where a person can delete it, for a store that we cannot ask to. */
  put: (id: string, picture: PreparedPicture) => Promise<{ address: string; deletePage?: string }>;
  /** Safe to repeat. Missing where the store has no way to. */
  remove?: (id: string, address: string) => Promise<void>;
}

const apologies = {
  'picture-store': msg('The picture store is not working just now. Please try again later.'),
  'file-store': msg('The file store is not working just now. Please try again later.'),
};

export type FailingStore = keyof typeof apologies;

/** `reason` goes to the log and to `broadsheet doctor`, so it never holds a key or a store's own words. */
export class StoreFailure extends Problem {
  readonly reason: string;

  constructor(reason: string, status: 502 | 503, store: FailingStore = 'picture-store') {
    super(status, t(apologies[store]), {
      code: store,
      cause: new Error(reason),
    });
    this.reason = reason;
  }
}
