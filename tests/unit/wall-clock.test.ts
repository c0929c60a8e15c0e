import { expect, test } from 'vitest';
import { instantsAt } from '#web/shared/formats/wall-clock.ts';

test.each([
  ['Asia/Kathmandu', '2030-01-01T00:00', ['2029-12-31T18:15']],
  ['Europe/London', '2030-03-31T00:59', ['2030-03-31T00:59']],
  ['Europe/London', '2030-03-31T01:30', []],
  ['Europe/London', '2030-03-31T02:00', ['2030-03-31T01:00']],
  ['Europe/London', '2030-10-27T01:30', ['2030-10-27T00:30', '2030-10-27T01:30']],
  ['Australia/Lord_Howe', '2030-04-07T01:45', ['2030-04-06T14:45', '2030-04-06T15:15']],
  ['Pacific/Auckland', '2030-09-29T09:00', ['2030-09-28T20:00']],
  ['UTC', '', []],
])('clocks in %s show "%s" at %j UTC', (timeZone, wallClock, instants) => {
  expect(instantsAt(wallClock, timeZone)).toEqual(instants.map((instant) => `${instant}:00.000Z`));
});
