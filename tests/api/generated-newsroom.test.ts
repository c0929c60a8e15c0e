import { expect, test, vi } from 'vitest';
import { diceFor, isLongRun } from '../generators/dice.ts';
import { NewsroomModel } from '../generators/newsroom-model.ts';
import { authorMoves, editorMoves, typeInto } from '../generators/newsroom-moves.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';

const browser = vi.hoisted(() => ({ client: undefined }));

// The forms' own code makes the calls. Only the way to the server is the test's, so that several people can take turns.
vi.mock('#web/api/api.ts', async () => {
  const { ApiError } = await import('#web/api/send.ts');
  async function api(name, { params, query, body } = {}) {
    const [method, path] = name.split(' ');
    const address = `/api${path.replace(':id', params?.id)}?${new URLSearchParams(query)}`;
    const answer = await browser.client.fetch(method, address, body);
    if (answer.status !== 200) throw new ApiError(answer.body);
    return answer.body;
  }
  return { api, quietApi: api };
});

const [leastStories, mostStories] = isLongRun ? [100, 300] : [isWholeMatrix ? 3 : 1, 9];
const turnsOfStory = 90;

function personOf(name, client, moves) {
  const me = { id: client.id, role: moves === editorMoves ? 'editor' : 'reader' };
  return { name, client, moves, me, cards: new Map(), forms: new Map(), chosenDrafts: new Set() };
}

/** A move that has not succeeded yet is likelier, and prolongs the run. */
function chooseMove(person, card, dice, done) {
  const offered = Object.entries(person.moves).filter(([, { when }]) => when?.(card, person) ?? true);
  const shareOf = ([name, { weight = 1 }]) => (done.has(`${person.me.role} ${name}`) ? 10 * weight : 50);
  return dice.pick(offered.flatMap((move) => Array(Math.round(shareOf(move))).fill(move)));
}

test(
  'whatever authors and editors do, readers get only what was approved, under its first date',
  { timeout: isLongRun ? 0 : 180_000 },
  async () => {
    const site = await siteForTest();
    const [author, nightEditor] = [await site.member(), await site.staff('editor')];
    const people = [
      personOf('the author', author, authorMoves),
      personOf('an editor', site.admin, editorMoves),
      personOf('the night editor', nightEditor, editorMoves),
    ];
    const model = new NewsroomModel(site, author, site.admin);
    const dice = diceFor('article model');
    const done = new Set();
    const moves = people.flatMap(({ me, moves }) => Object.keys(moves).map((name) => `${me.role} ${name}`));
    const undone = () => moves.filter((move) => !done.has(move));

    async function takeTurn(id, log) {
      const person = dice.pick([people[0], ...people]);
      browser.client = person.client;
      if (!person.cards.has(id) || dice.chance(0.75))
        person.cards.set(id, ok(await site.admin.get(`/articles/${id}`)));
      const card = person.cards.get(id);
      const [name, { run }] = chooseMove(person, card, dice, done);
      log.push(
        `${person.name} ${name}, seeing version ${card.version}, ${card.status}, edit ${card.revisionStatus}`,
      );
      try {
        const may = await run({ card, person, dice, model });
        done.add(`${person.me.role} ${name}`);
        return may;
      } catch (error) {
        if (error.status !== 404 && error.status !== 409) throw error;
        log.push(`  refused: ${error.message}`);
        return [];
      }
    }

    for (let story = 0; story < (undone().length > 0 ? mostStories : leastStories); story++) {
      const id = await site.submit(author, typeInto(undefined, people[0], dice));
      const log = [];
      try {
        for (let turn = 0; turn < turnsOfStory; turn++) await model.check(id, await takeTurn(id, log));
      } catch (error) {
        throw new Error(`${error.message}\nafter:\n${log.join('\n')}`, { cause: error });
      }
      await site.admin.delete(`/articles/${id}`);
      ok(await site.admin.delete(`/binnedArticles/${id}`));
      for (const { client } of people) {
        for (const { _id } of ok(await client.get('/drafts'))) ok(await client.delete(`/drafts/${_id}`));
      }
    }

    expect(undone(), 'moves that never succeeded').toEqual([]);
  },
);
