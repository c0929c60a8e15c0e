import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareOut } from '#server/features/billing/statements/share-out.ts';

test('shares add up to the amount, and none is a whole unit from its exact size', () => {
  const weightLists = fc.array(fc.nat(1e7), { minLength: 1 }).filter((weights) => weights.some(Boolean));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  fc.assert(
    fc.property(fc.nat(), weightLists, (amount, weights) => {
      const parts = shareOut(amount, weights);
      expect(sum(parts)).toBe(amount);
      for (const [index, part] of parts.entries())
        expect(Math.abs(part - (amount * weights[index]) / sum(weights))).toBeLessThan(1);
    }),
    { seed: 1 },
  );
});

test('without a pass read nothing is shared out', () => {
  expect(shareOut(500, [0, 0])).toEqual([0, 0]);
});
