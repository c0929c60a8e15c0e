import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCharacters, cutToLength } from '#contract/graphemes.ts';

const graphemesOf = (text) => [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
const pieces = fc.constantFrom('a', ' ', 'e\u0301', '📰', '👩‍👩‍👧‍👦', '🇳🇴', '\u200D', 'क्षि');

test('a cut keeps as many whole graphemes as fit', () => {
  const cutsWell = fc.property(fc.string({ unit: pieces, maxLength: 30 }), fc.nat(40), (text, max) => {
    const [all, cut] = [graphemesOf(text), cutToLength(text, max)];
    const kept = graphemesOf(cut).length;
    expect(cut).toBe(all.slice(0, kept).join(''));
    expect(countCharacters(cut)).toBeLessThanOrEqual(max);
    if (cut !== text) expect([...(cut + all[kept])].length).toBeGreaterThan(max);
  });
  fc.assert(cutsWell, { seed: 1, numRuns: 300 });
});
