import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrastOf } from '#contract/colours.ts';
import { accentOn, bandOf, namedAccents, stocks } from '#contract/palette.ts';

const tokens = readFileSync('src/web/ui/styles/tokens.css', 'utf8');
const [light, dark] = tokens.split('color-scheme: dark');
const token = (sheet, name) => new RegExp(`--${name}: (#\\w{6})`).exec(sheet)[1];
const grounds = {
  light: Object.values(stocks).flatMap(({ paper, raised, wash }) => [paper, raised, wash]),
  dark: ['paper', 'raised', 'wash'].map((name) => token(dark, `color-${name}`)),
};

test('contrast is as WCAG defines it', () => {
  expect(contrastOf('#000000', '#ffffff')).toBe(21);
  expect(contrastOf('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test('any accent can be read on every ground of both themes, and words on a band of it', () => {
  const colour = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, '0')}`);
  const examples = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#777777'].map((one) => [one]);
  fc.assert(
    fc.property(colour, (ownAccent) => {
      for (const theme of ['light', 'dark']) {
        const shade = accentOn(theme, { ownAccent });
        expect(shade).toMatch(/^#[\da-f]{6}$/);
        for (const ground of grounds[theme]) expect(contrastOf(shade, ground)).toBeGreaterThanOrEqual(4.5);
      }
      const { ground, ink } = bandOf({ ownAccent });
      expect(contrastOf(ink, ground)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, numRuns: 500, examples },
  );
});

test('the named accents and the cream paper are the same in mail as in the style sheet', () => {
  for (const accent of Object.keys(namedAccents)) {
    const rule = light.split(`[data-accent='${accent}']`)[1];
    expect(accentOn('light', { accent, ownAccent: null })).toBe(token(rule, 'accent-on-light'));
  }
  for (const [name, colour] of Object.entries(stocks.cream))
    expect(token(light, `stock-${name}`)).toBe(colour);
});

test('the faintest text can be read on every paper', () => {
  for (const ground of grounds.light)
    for (const name of ['muted', 'danger', 'success', 'premium-ink'])
      expect(contrastOf(token(light, `color-${name}`), ground)).toBeGreaterThanOrEqual(4.5);
});
