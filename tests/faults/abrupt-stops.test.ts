import { expect, test } from 'vitest';
import { day, hour } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { openTerminal } from '../support/command.ts';
import { idsOf, siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startShop } from '../support/stripe-shop.ts';
import { busyNewsroom } from './busy-newsroom.ts';
import { databases } from './databases.ts';
import { expectDatabasePassesItsCheck, expectNoStrayPictures, expectNothingHalfDone } from './soundness.ts';

const stops = Number(process.env.FAULT_STOPS ?? (isWholeMatrix ? 2 : 1));
const seed = Number(process.env.FAULT_SEED ?? 1);

test.each(databases)(
  `on %s, abrupt stops (${stops}) lose nothing that was acknowledged, and leave nothing half done`,
  { timeout: 120_000 + stops * 20_000 },
  async (name, emptyDatabase) => {
    const shop = await siteForTest({ env: await emptyDatabase() }, startShop);
    const { settings } = shop.platform;
    const { reader, told, deeds } = await busyNewsroom(shop);
    const terminal = openTerminal();
    const random = seeded(seed);

    await shop.restart(async () => {
      for (let stop = 0; stop < stops; stop++) {
        const server = await terminal.serve(['serve'], { env: shop.environment });
        await expectNothingHalfDone(settings);
        await killAmid(Object.values(deeds), server, random);
      }
      await expectNothingHalfDone(settings);
    });

    await expectAllThere(shop, told);
    const paid = [...shop.stripe.intents.values()].filter(({ status }) => status === 'succeeded');
    const unsettled = paid.length - (await passesOf(shop)).length;
    const picturesUnderWay = await unfinishedUploads(shop);
    await shop.reconcile(2 * hour);
    // One run takes on only so many payments.
    for (let left = unsettled; left > 0; left -= 100) await shop.reconcile();

    const passes = await passesOf(shop);
    expect(passes.map(({ intentId }) => intentId).sort()).toEqual(paid.map(({ id }) => id).sort());
    const { subscriptionPeriod } = ok(await reader.get('/me'));
    expect(Date.parse(subscriptionPeriod) - Date.parse(passes[0].startsAt)).toBe(paid.length * 5 * day);
    await expectNothingHalfDone(settings);
    await expectNoStrayPictures(shop.platform);
    await expectDatabasePassesItsCheck(shop.platform);
    if (!process.env.FAULT_STOPS) return;
    console.log(
      `${name}, seed ${seed}, ${stops} stops: ${told.submitted.size} submissions, ${told.approved.length} approvals,`,
      `${told.uploaded.length} uploads (and ${picturesUnderWay} swept away unfinished),`,
      `${paid.length} payments (${unsettled} settled by the last reconciliation).`,
    );
  },
);

/** Repeats all deeds side by side. Once each has been done, the server has some milliseconds left. */
async function killAmid(deeds, server, random) {
  const lifeMs = random(250);
  const untried = new Set(deeds);
  let isKilled = false;
  const kill = () => {
    isKilled = true;
    server.signal('SIGKILL');
  };

  async function repeat(deed, ownRandom) {
    try {
      for (;;) {
        await deed(ownRandom);
        if (untried.delete(deed) && untried.size === 0) setTimeout(kill, lifeMs);
      }
    } catch (error) {
      // That is how `fetch` reports a lost connection. Any refusal is a failure.
      if (!isKilled || !(error instanceof TypeError)) throw error;
    }
  }

  await Promise.all(deeds.map((deed) => repeat(deed, seeded(random(2 ** 30)))));
  expect(await server.ended).toMatchObject({ code: null, stderr: '' });
}

async function expectAllThere(shop, told) {
  const visitor = shop.visitor();
  for (const [id, { articleDescription }] of told.submitted) {
    expect(ok(await shop.admin.get(`/articles/${id}`))).toMatchObject({ articleDescription });
  }
  for (const id of told.approved) {
    expect(idsOf(ok(await visitor.get(`/search?q=${told.submitted.get(id).word}`)))).toEqual([id]);
  }
  for (const address of told.uploaded) {
    const { status, bytes } = await visitor.page(address);
    // A WebP file states its own length.
    expect([status, bytes.readUInt32LE(4) + 8]).toEqual([200, bytes.length]);
  }
  const granted = (await passesOf(shop)).map(({ intentId }) => intentId);
  expect(granted).toEqual(expect.arrayContaining(told.settled));
}

function passesOf({ platform: { db } }) {
  const bought = db.selectFrom('passes').innerJoin('payments', 'payments.id', 'paymentId');
  return bought.select(['intentId', 'startsAt']).orderBy('startsAt').execute();
}

async function unfinishedUploads({ platform: { db } }) {
  return (await db.selectFrom('jobs').select('id').where('kind', '=', 'remove-picture-files').execute())
    .length;
}

/** Gives whole numbers below `bound`, by Lehmer's method. */
function seeded(start) {
  const modulus = 2 ** 31 - 1;
  let state = (start % (modulus - 1)) + 1;
  return (bound) => (state = (state * 48_271) % modulus) % bound;
}
