import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { register } from '#server/platform/database/register.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startSite } from '../support/site.ts';
import {
  backUp,
  databases,
  emptyPlace,
  exported,
  filesOf,
  opened,
  restore,
  sorted,
  tablesOf,
} from '../support/site-copies.ts';
import { live, siteLife } from '../support/site-life.ts';

/** A running site writes these by itself. */
const restless = /^(?:search|jobs|cacheClears|installation)/;

/** The columns that an export does not keep, of the tables that it does. */
const lostColumns = {
  users: ['role', 'updatedAt'],
  editions: ['lastError'],
  notes: ['id'],
  marginComments: ['id', 'threadId'],
  corrections: ['id'],
  comments: ['version'],
  liveUpdates: ['number', 'change'],
  drafts: ['version', 'sitting', 'step'],
  opinions: ['version'],
  payments: ['checkAt'],
  subscriptions: ['checkoutId', 'termsVersion', 'checkAt', 'checkedAt', 'changingUntil', 'asked', 'answered'],
  subscribers: ['id', 'token'],
  listMembers: ['subscriberId'],
};
// Settings come back as the site shows them, which `publicFace` compares.
const exportedTables = Object.keys(register).filter(
  (table) => register[table].export && table !== 'siteSettings',
);

function exportedPart(tables) {
  return exportedTables.map((table) => [
    table,
    sorted(
      tables[table].map((row) =>
        Object.entries(row).filter(([column]) => !lostColumns[table]?.includes(column)),
      ),
    ),
  ]);
}

async function publicFace(site) {
  const visitor = site.visitor();
  const { origin, ...facts } = ok(await visitor.get('/site'));
  const found = ok(await visitor.get('/approvedArticles?search=harbour&limit=100'));
  return { facts, articles: ok(await visitor.get('/approvedArticles')), found: sorted(found) };
}

/** Serves a copy, for as long as it takes to look at it. */
async function faceOfCopy({ dataFolder, databaseUrl }, look = async () => {}) {
  const copy = await startSite({ env: { BROADSHEET_DATA: dataFolder, DATABASE_URL: databaseUrl } });
  try {
    await look(copy);
    return await publicFace(copy);
  } finally {
    await copy.stop();
  }
}

test.each(databases)(
  'a site on %s is the same after a restore, and after an import, on another database',
  async (from) => {
    const site = await siteForTest({ env: { DATABASE_URL: (await emptyPlace(from)).databaseUrl } });
    const targets = databases.filter((to) => isWholeMatrix || to !== from);

    const roundTrips = fc.asyncProperty(siteLife, async (life) => {
      const { reader } = await live(site, life);
      const to = targets.shift();
      const [face, tables] = [await publicFace(site), await tablesOf(site.platform.db, restless)];
      expect(face.found.length).toBeGreaterThanOrEqual(3);

      for (const table of exportedTables) expect(tables[table], table).not.toEqual([]);

      const restored = await emptyPlace(to);
      await restore(await backUp(site.platform), restored);
      expect(filesOf(restored.dataFolder, /webp$|secret$/)).toEqual(filesOf(site.folder, /webp$|secret$/));
      const restoredFace = await faceOfCopy(restored, async (copy) => {
        expect(await tablesOf(copy.platform.db, restless)).toEqual(tables);
        const sameBrowser = Object.assign(copy.visitor(), { cookies: reader.cookies });
        expect(ok(await sameBrowser.get('/savedArticles'))).toHaveLength(1);
      });
      expect(restoredFace).toEqual(face);

      const imported = await opened(await emptyPlace(to));
      const report = await runImport(imported, { path: await exported(site.platform) });
      expect(report.skipped).toEqual({});
      expect(exportedPart(await tablesOf(imported.db))).toEqual(exportedPart(tables));
      const fullSize = /\dx\d+\.webp$/;
      expect(filesOf(imported.settings.dataFolder, fullSize)).toEqual(filesOf(site.folder, fullSize));
      expect(await faceOfCopy(imported.settings)).toEqual(face);
    });
    await fc.assert(roundTrips, { seed: 7 + from.length, numRuns: targets.length, endOnFailure: true });
  },
);
