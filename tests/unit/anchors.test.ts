import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anchor, quotable } from '#contract/anchors/anchor.ts';
import { anchorAt, findPassage } from '#contract/anchors/find-passage.ts';
import { limits } from '#contract/limits.ts';

// In a marked text, the passage stands between [ and ].
const unmarked = (text) => text.replace(/[[\]]/g, '');
const spanOf = (text) =>
  text.includes('[') ? { from: text.indexOf('['), to: text.indexOf(']') - 1 } : undefined;

/** Anchors the passage of one marked text as the server would keep it, and seeks it in another. */
function seek(before, after) {
  const kept = anchor.parse(JSON.parse(JSON.stringify(anchorAt(unmarked(before), spanOf(before)))));
  return findPassage(unmarked(after), [kept]);
}
const expectFound = (before, after) => expect(seek(before, after), after).toEqual(spanOf(after));

describe('in any story', () => {
  const syllables = 'ba ker lo mun ti ras pe dov si nal wu fen'.split(' ');
  const content = (number) =>
    [...number.toString(12).padStart(3, '0')].map((digit) => syllables[parseInt(digit, 12)]).join('');
  const common = ['the', 'of', 'and', 'a', 'in'];
  /** Twelve sentences that share only their small words: eight for the story, and four to write into it. */
  const sentences = fc.uniqueArray(fc.nat(1727), { minLength: 84, maxLength: 84 }).map((numbers) =>
    Array.from(
      { length: 12 },
      (_, place) =>
        numbers
          .slice(place * 7, place * 7 + 7)
          .flatMap((number) => [common[number % 11] ?? [], content(number)].flat())
          .join(' ') + '.',
    ),
  );
  const story = fc.record({ sentences, place: fc.nat(7), other: fc.nat(7), gap: fc.constantFrom(' ', '\n') });

  function always(check) {
    const property = fc.property(story, ({ sentences: all, place, other, gap }) => {
      const rest = all.slice(0, 8).toSpliced(place, 1);
      const write = (at, passage, around = rest) =>
        around
          .toSpliced(at, 0, passage ?? [])
          .flat()
          .join(gap);
      check({ passage: all[place], fresh: all.slice(8), rest, place, other, write });
    });
    fc.assert(property, { seed: 16, numRuns: 200 });
  }

  test('a passage is found wherever it is moved, and whatever is written around it', () =>
    always(({ passage, fresh, rest, place, other, write }) => {
      const before = write(place, `[${passage}]`);
      expectFound(before, write(other, `[${passage}]`));
      expectFound(before, write(place + 2, `[${passage}]`, [fresh[0], fresh[1], ...rest]));
      expectFound(before, write(other, `[${passage}]`, fresh));
    }));

  test('a passage that is written anew keeps its place', () =>
    always(({ passage, fresh, place, write }) =>
      expectFound(write(place, `[${passage}]`), write(place, `[${fresh[0]}]`)),
    ));

  test('a passage that is reworded and moved is found by most of its words', () =>
    always(({ passage, fresh, place, other, write }) => {
      const reworded = passage
        .split(' ')
        .toSpliced(3, 1, ...fresh[0].split(' ').slice(0, 2))
        .join(' ');
      const after = write(other, `[${reworded}]`);
      const [found, wanted] = [seek(write(place, `[${passage}]`), after), spanOf(after)];
      const shared = Math.min(found.to, wanted.to) - Math.max(found.from, wanted.from);
      expect(shared / (Math.max(found.to, wanted.to) - Math.min(found.from, wanted.from))).toBeGreaterThan(
        0.6,
      );
    }));

  test('a passage that is deleted is gone, though its words stand elsewhere too', () =>
    always(({ passage, fresh, rest, place, write }) => {
      expectFound(write(place, `[${passage}]`), write(place, undefined));
      const withTwin = [...rest, fresh[0], fresh[1], passage, fresh[2]];
      expectFound(write(place, `[${passage}]`, withTwin), write(place, undefined, withTwin));
    }));

  test('of the same words twice, it stays with its own', () =>
    always(({ passage, fresh, rest, place, other, write }) => {
      const withTwin = [...rest, fresh[0], fresh[1], passage, fresh[2]];
      const before = write(place, `[${passage}]`, withTwin);
      expectFound(before, `${fresh[3]} ${before}`);
      expectFound(before, write(other, `[${passage}]`, withTwin));
      expectFound(before, write(place, `[${fresh[3]}]`, withTwin));
      expectFound(before, write(place, `[${passage}]`, withTwin.toSpliced(9, 1)));
    }));

  test('any part of any text is found in that text, and what is found in another lies within it', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'b ', 'ab ', '\n', '港', '😀', '. '),
      maxLength: 200,
      size: 'max',
    });
    const property = fc.property(text, text, fc.nat(), fc.nat(), (one, other, start, length) => {
      const characters = [...one];
      const first = start % (characters.length + 1);
      const offset = (count) => characters.slice(0, count).join('').length;
      const span = quotable(one, { from: offset(first), to: offset(first + (length % 60)) });
      fc.pre(span !== undefined);
      const kept = anchor.parse(anchorAt(one, span));
      expect(findPassage(one, [kept])).toEqual(span);
      const found = findPassage(other, [kept]) ?? { from: 0, to: 1 };
      expect(found.from >= 0 && found.from < found.to && found.to <= Math.max(other.length, 1)).toBe(true);
    });
    fc.assert(property, { seed: 16, numRuns: 300 });
  });
});

const opening = 'The board met on Monday to hear the engineers’ report on the swing bridge.';
const ending = 'Work begins in spring, and the ferry will run late until it ends.';

test.each([
  [
    'a word is changed, and used elsewhere',
    `${opening} It is a [big] job. ${ending}`,
    `A big day. ${opening} It is a [large] job. ${ending}`,
  ],
  [
    'both sides of a repeated name are edited',
    `On Monday [the mayor] said that the bridge was safe.\n${ending}\nCritics of the mayor disagree.`,
    `Friends of the mayor cheered.\nLate on Monday, [the mayor] told us that the bridge was safe.\n${ending}\nCritics of the mayor disagree.`,
  ],
  [
    'a sentence goes, and one much like it stays',
    `${opening} [Nine cyclists were injured here in 2020.] ${ending} Ten cyclists were injured here in 2021.`,
    `${opening} ${ending} Ten cyclists were injured here in 2021.`,
  ],
  [
    'the same paragraph stands three times',
    `${opening}\n${opening}\n[${opening}]\n${opening}\n${opening}\n${opening}`,
    `${ending}\n${opening}\n${opening}\n[${opening}]\n${opening}\n${opening}\n${opening}`,
  ],
  [
    'Japanese is reworded and moved',
    `${opening}\n[港の橋は春に再び開通する予定です]\n${ending}`,
    `${opening}\n${ending}\n[港の橋は夏に再び開通する予定です]`,
  ],
])('a comment keeps to its passage when %s', (_, before, after) => expectFound(before, after));

test('an earlier text that is brought back has its passage by the first anchor', () => {
  const [first, later] = [
    `${opening} [It will cost a fortune.]`,
    `${ending} [Nobody knows the price.] So it goes.`,
  ];
  const anchors = [later, first].map((text) => anchorAt(unmarked(text), spanOf(text)));
  for (const text of [first, later]) expect(findPassage(unmarked(text), anchors)).toEqual(spanOf(text));
});

test('a selection of any length gives a quote that can be stored', () => {
  const text = ` a${'😀'.repeat(limits.passage)}`;
  const { quote } = anchor.parse(anchorAt(text, quotable(text, { from: 0, to: text.length })));
  expect(quote).toBe(`a${'😀'.repeat(limits.passage / 2 - 1)}`);
});
