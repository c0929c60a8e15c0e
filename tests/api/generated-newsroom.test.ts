import { expect, test, vi } from 'vitest';
import { diceFor, isLongRun } from '../generators/dice.ts';
import { NewsroomModel } from '../generators/newsroom-model.ts';
import { authorMoves, editorMoves, reporterMoves, typeInto } from '../generators/newsroom-moves.ts';
import { smuggledFields } from '../generators/publishing-moves.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { publisherName } from '../support/newsroom.ts';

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

const isThorough = isLongRun || isWholeMatrix;
const [leastStories, mostStories] = isLongRun ? [100, 300] : [3, isWholeMatrix ? 18 : 3];
const turnsOfStory = isThorough ? 90 : 40;

/** A moderator writes as any reader does. */
const movesOf = { reader: authorMoves, moderator: authorMoves, reporter: reporterMoves, editor: editorMoves };

function personOf(name, client, role) {
  const [me, moves] = [{ id: client.id, role }, movesOf[role]];
  const part = moves === authorMoves ? 'author' : role;
  return { name, client, part, moves, me, cards: new Map(), forms: new Map(), chosenDrafts: new Set() };
}

/** A move that has not succeeded yet is likelier, and prolongs the run. */
function chooseMove(person, card, dice, done) {
  const offered = Object.entries(person.moves).filter(([, { when }]) => when?.(card, person) ?? true);
  const shareOf = ([name, { weight = 1 }]) => (done.has(`${person.part} ${name}`) ? 10 * weight : 150);
  return dice.pick(offered.flatMap((move) => Array(Math.round(shareOf(move))).fill(move)));
}

test(
  'whatever each role does, readers get only what was approved, on the terms that were chosen for it',
  { timeout: isLongRun ? 0 : 180_000 },
  async () => {
    const site = await siteForTest();
    const authors = [
      personOf('a reader', await site.member(), 'reader'),
      personOf('a reporter', await site.staff('reporter'), 'reporter'),
      personOf('a moderator', await site.staff('moderator'), 'moderator'),
    ];
    const editors = [
      personOf('an admin', site.admin, 'editor'),
      personOf('the night editor', await site.staff('editor'), 'editor'),
    ];
    const people = [...authors, ...editors];
    const model = new NewsroomModel(site, site.admin, await site.staff('moderator'));
    const dice = diceFor('article model');
    const done = new Set();
    const moves = people.flatMap(({ part, moves }) => Object.keys(moves).map((name) => `${part} ${name}`));
    const undone = () => moves.filter((move) => !done.has(move));

    async function takeTurn(id, author, log) {
      const person = dice.pick([author, author, ...editors]);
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
        done.add(`${person.part} ${name}`);
        return may;
      } catch (error) {
        if (error.status !== 404 && error.status !== 409) throw error;
        log.push(`  refused: ${error.message}`);
        return [];
      }
    }

    for (let story = 0; story < (undone().length > 0 ? mostStories : leastStories); story++) {
      const isReporterBehind = undone().some((move) => move.startsWith('reporter'));
      const author = authors[story < leastStories ? story % authors.length : Number(isReporterBehind)];
      const text = typeInto(undefined, author, dice);
      const isTrusted = author.part === 'reporter';
      const id = await site.submit(author.client, {
        ...text,
        ...(!isTrusted && smuggledFields(model, dice)),
      });
      model.author = author.client;
      if (isTrusted) model.approve(text);
      const log = [];
      try {
        await model.check(id);
        for (let turn = 0; turn < turnsOfStory && (story < leastStories || undone().length > 0); turn++)
          await model.check(id, await takeTurn(id, author, log));
        for (const { client } of authors.filter((other) => other !== author)) {
          const body = { ...smuggledFields(model, dice), publisherName };
          expect((await client.patch(`/myArticles/${id}`, body)).status, 'it is not theirs').toBe(404);
        }
      } catch (error) {
        throw new Error(`${error.message}\nafter:\n${log.join('\n')}`, { cause: error });
      }
      await site.admin.patch(`/removePremium/${id}`);
      await site.admin.delete(`/articles/${id}`);
      ok(await site.admin.delete(`/binnedArticles/${id}`));
      for (const { client } of people) {
        for (const { _id } of ok(await client.get('/drafts'))) ok(await client.delete(`/drafts/${_id}`));
      }
    }

    const mayBeLeft = isThorough ? 0 : moves.length / 3;
    expect(undone().length, `moves that never succeeded: ${undone().join(', ')}`).toBeLessThanOrEqual(
      mayBeLeft,
    );
  },
);
