import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { can, permissions, roles, rolesWith } from '#contract/permissions.ts';
import { checkAccess, viewerOf } from '#server/platform/http/viewer.ts';

const actor = (role, hasPass = false) => ({ id: 'me', role, hasPass });

test.each(['articles.invent', 'member', 'admin', 'constructor', '', undefined])(
  'the unknown permission %s is denied to everybody',
  (unknown) => {
    for (const role of roles) {
      expect(can(actor(role, true), unknown)).toBe(false);
      expect(() => checkAccess(viewerOf(actor(role, true)), unknown)).toThrow('Nobody may do this.');
    }
  },
);

test('a visitor, or somebody with an unknown role, may do nothing', () => {
  expect(permissions.filter((each) => can(undefined, each) || can(actor('owner'), each))).toEqual([]);
});

test('each role may do all that the one below it may', () => {
  const below = { moderator: 'reader', reporter: 'reader', editor: 'reporter', admin: 'editor' };
  for (const [role, lower] of [...Object.entries(below), ['editor', 'moderator']]) {
    expect(permissions.filter((each) => can(actor(lower), each) && !can(actor(role), each))).toEqual([]);
  }
});

test('a reporter publishes only their own work, and nobody owns an article without an author', () => {
  const publishes = (role, ownerId) => can(actor(role), 'articles.publish', { ownerId });
  expect(['me', 'other', null].map((owner) => publishes('reporter', owner))).toEqual([true, false, false]);
  expect(['me', 'other', null].map((owner) => publishes('editor', owner))).toEqual([true, true, true]);
  expect(publishes('moderator', 'me')).toBe(false);
});

test('docs/roles.md gives every permission with its roles', () => {
  const rows = readFileSync(new URL('../../docs/roles.md', import.meta.url), 'utf8').matchAll(
    /^\| `(\w+\.\w+)` +\|(.*)/gm,
  );
  const documented = [...rows].map(([, name, cells]) => [
    name,
    roles.filter((_, place) => /yes|own/.test(cells.split('|')[place])),
  ]);
  expect(Object.fromEntries(documented)).toEqual(
    Object.fromEntries(permissions.map((each) => [each, rolesWith(each)])),
  );
});
