import type { frontCalls, FrontDesk } from '#contract/calls/front.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { showsList } from '#server/features/newsroom/articles/shown-cards.ts';
import { versionOf } from '#server/platform/content-version.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { bringBack, discardDraft, saveDraft, unschedule } from './edit-draft.ts';
import { fillFront } from './fill-front.ts';
import { readFrontFacts } from './on-every-page.ts';
import { placeStory, readPlacement, removeStory } from './place-story.ts';
import { publicBlocks } from './public-blocks.ts';
import { publishDraft, replaceFront } from './publish-front.ts';
import { readDesk } from './read-desk.ts';
import {
  blocksIn,
  findVersion,
  publishedBlocks,
  readFront,
  readVersions,
  requireSection,
} from './stored-fronts.ts';

export function frontRoutes(platform: Platform): Handlers<typeof frontCalls> {
  const { db } = platform;

  /** The answer is read within the change, so it never holds a later one that the editor would take for their own. */
  function change(section: string, work: (tx: Database) => Promise<void>): Promise<FrontDesk> {
    return inTransaction(db, async (tx) => {
      await work(tx);
      return readDesk(tx, section);
    });
  }

  async function known(section: string): Promise<string> {
    if (section) requireSection(await readSettings(db), section);
    return section;
  }

  return {
    async 'GET /front'({ query, viewer, now, shows }) {
      shows('front', 'articles');
      const stored = await publishedBlocks(db, await known(query.section));
      const blocks = can(viewer.account, 'front.edit') ? stored : await publicBlocks(db, stored, now);
      return { blocks, version: versionOf(blocks) };
    },

    async 'PUT /front'({ query, body, act }) {
      const { blocks, isChanged } = await inTransaction(db, (tx) =>
        replaceFront(tx, query.section, body, act),
      );
      return { modifiedCount: Number(isChanged), blocks, version: versionOf(blocks) };
    },

    async 'GET /front/page'({ query: { section }, now, shows }) {
      shows('front');
      const front = await fillFront(platform, section, await publishedBlocks(db, section), now);
      showsList(
        shows,
        front.blocks.flatMap(({ stories, beside }) => [...stories, ...beside]),
      );
      return front;
    },

    async 'GET /front/preview'({ query: { section, id }, now }) {
      const front = await readFront(db, await known(section));
      const version = id ? await findVersion(db, id) : undefined;
      if (version && version.section !== section) throw notFound('front');
      const blocks = version ? blocksIn(version) : (front.draft?.blocks ?? front.blocks);
      const at = version?.publishAt ? new Date(version.publishAt) : now;
      return {
        ...(await fillFront(platform, section, blocks, at)),
        ...(await readFrontFacts(db, at, section ? undefined : blocks)),
      };
    },

    'GET /front/desk': async ({ query }) => readDesk(db, await known(query.section)),

    async 'PUT /front/draft'({ query: { section }, body, act }) {
      const { outcome, desk } = await inTransaction(db, async (tx) => ({
        outcome: await saveDraft(tx, section, body, act),
        desk: await readDesk(tx, section),
      }));
      if (outcome === 'clashed')
        throw conflict(
          t('Someone else has changed the same part of this front. Your version is kept in its history.'),
          'stale-version',
        );
      return { ...desk, wasMerged: outcome === 'merged' };
    },

    'DELETE /front/draft': ({ query: { section, seenVersion }, act }) =>
      change(section, (tx) => discardDraft(tx, section, seenVersion, act)),

    'PUT /front/publication': ({ query: { section }, body, act }) =>
      change(section, (tx) => publishDraft(tx, section, body, act)),

    'DELETE /front/publication': ({ query: { section, seenVersion }, act }) =>
      change(section, (tx) => unschedule(tx, section, seenVersion, act)),

    'GET /front/history': async ({ query }) =>
      readVersions(db, await known(query.section), ['published', 'earlier', 'setAside']),

    'PUT /front/history/:id/draft': ({ params, body, act }) =>
      inTransaction(db, async (tx) => readDesk(tx, await bringBack(tx, params.id, body.seenVersion, act))),

    'GET /front/stories/:id': async ({ params: { id }, query, now }) =>
      readPlacement(db, { id, section: await known(query.section) }, now),

    async 'PUT /front/stories/:id'({ params, query, body, act }) {
      await inTransaction(db, (tx) => placeStory(tx, { ...params, ...query, ...body }, act));
      return readPlacement(db, { ...params, ...query }, act.at);
    },

    async 'DELETE /front/stories/:id'({ params, query, act }) {
      await inTransaction(db, (tx) => removeStory(tx, { ...params, ...query }, act));
      return readPlacement(db, { ...params, ...query }, act.at);
    },
  };
}
