import { expect, test } from 'vitest';
import lockfile from '../../package-lock.json';
import { checkNodeVersion } from '../../scripts/steps/script.js';

test('the lockfile names no registry, so it installs from any', () => {
  expect(Object.values(lockfile.packages).flatMap(({ resolved }) => resolved ?? [])).toEqual([]);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node.js %s is accepted', (version) => {
  expect(() => checkNodeVersion(version)).not.toThrow();
});

test.each(['18.20.4', '20.18.3', '21.7.3', '22.11.0'])(
  'Node.js %s is refused, with what to install',
  (version) => {
    expect(() => checkNodeVersion(version)).toThrow(
      `needs Node.js 20.19, or 22.12 or later; this is ${version}`,
    );
  },
);
