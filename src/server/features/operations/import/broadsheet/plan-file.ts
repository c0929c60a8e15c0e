import { parseFileAddress } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { checkFile, type ReceivedFile, withReceivedFile } from '#server/features/base/files/receive-file.ts';
import { storeForNewFiles } from '#server/features/base/files/stores.ts';
import { searchWords } from '#server/features/base/media/note-uses.ts';
import { explainToOperator } from '#server/features/base/pictures/picture-files.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan } from './arrival.ts';

/** It is checked like an upload, and keeps its address. */
export async function planFile(record: Records['files'], arrival: Arrival): Promise<Plan | undefined> {
  const { db, settings } = arrival;
  const { address } = record;
  const stated = parseFileAddress(address);
  if (!stated || isRepeated(arrival, stated.id)) return undefined;
  const { id, size } = stated;
  if (await exists(db.selectFrom('files').select('id').where('id', '=', id))) return undefined;

  const withFile = async <Result>(use: (file: ReceivedFile) => Promise<Result>): Promise<Result> =>
    withReceivedFile(settings.dataFolder, await arrival.findFile(address.slice(1)).open(), use);
  const { kind } = await withFile((file) => {
    if (file.size !== size) throw new BadItem(t('{address} is not of the size that it states', { address }));
    return checkFile(address, file);
  });
  const store = storeForNewFiles(settings);
  const row = {
    ...record,
    id,
    kind,
    size,
    isKept: flag(record.isKept),
    words: record.isKept ? searchWords(record.name) : '',
    store: store.name,
    ownerId: optionalId(arrival, 'users', record.ownerId),
  };
  return {
    prepare: () => withFile((file) => store.put(id, file).catch(explainToOperator)),
    write: (tx) => tx.insertInto('files').values(row).execute(),
  };
}
