import { type Block, tidy } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import { awaitLapses, publishFrontOnTime } from '#server/features/newsroom/front/publish-front.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, isRepeated, optionalId, type Plan } from './arrival.ts';

/** A site that has a front of its own keeps it. */
export async function planFront(front: Records['fronts'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, section, state, basedOn, savedAt } = front;
  const fronts = arrival.db.selectFrom('fronts').select('id');
  if (isRepeated(arrival, id) || (await exists(fronts.where('id', '=', id)))) return undefined;
  const isHistory = state === 'earlier' || state === 'setAside';
  const same = fronts.where((eb) => eb.and({ section, state }));
  if (!isHistory && (isRepeated(arrival, `${state}/${section}`) || (await exists(same))))
    throw new BadItem(t('this site has a front of its own in that place'));
  const publishAt = state === 'scheduled' ? (front.publishAt ?? savedAt) : null;

  const blocks = tidy(front.blocks.map((block) => arrived(block, arrival)));
  const editorId = optionalId(arrival, 'users', front.editorId);
  const row = { id, section, state, json: JSON.stringify(blocks), basedOn, editorId, savedAt, publishAt };
  return {
    once: id,
    async write(tx) {
      await tx.insertInto('fronts').values(row).execute();
      if (publishAt) await enqueue(tx, publishFrontOnTime, { section, publishAt }, new Date(publishAt));
      if (state === 'published') await awaitLapses(tx, blocks, [], arrival.act.at);
    },
  };
}

/** With the ids that its publisher or author has here, and without pictures that did not come in. */
function arrived(block: Block, { ids, pictures }: Arrival): Block {
  if (block.kind !== 'stories') return block;
  const { from, value } = block.fill;
  const here =
    from === 'publisher' ? ids.publishers.get(value) : (ids.users.get(value) ?? ids.guests.get(value));
  const isMissing = (picture: string): boolean =>
    Boolean(parsePictureAddress(picture)) && !pictures.has(picture);
  return {
    ...block,
    fill: { from, value: here ?? value },
    choices: block.choices.map((choice) =>
      isMissing(choice.picture ?? '') ? { ...choice, picture: null } : choice,
    ),
  };
}
