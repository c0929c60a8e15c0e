import { expect, test } from 'vitest';
import { latestSlot, nextSlot } from '#server/features/audience/digest/slots.ts';

test.each([
  ['Asia/Kathmandu', 'daily', 7, '2027-01-01T02:00Z', '2027-01-01T01:15Z', '2027-01-02T01:15Z'],
  ['Pacific/Auckland', 'weekly', 7, '2027-01-01T18:00Z', '2027-01-01T18:00Z', '2027-01-08T18:00Z'],
  // Clocks skip 02:00 in March, and repeat 01:00 in November.
  ['America/New_York', 'daily', 2, '2027-03-14T12:00Z', '2027-03-14T07:00Z', '2027-03-15T06:00Z'],
  ['America/New_York', 'daily', 1, '2027-11-07T06:30Z', '2027-11-07T05:00Z', '2027-11-08T06:00Z'],
])(
  'in %s the %s digest of hour %i keeps to the local clock',
  (timeZone, frequency, hour, now, ...expected) => {
    const site = { timeZone, digest: { isOn: true, hour, weekday: 'Saturday' } };
    const slots = [latestSlot, nextSlot].map((find) => new Date(find(frequency, site, new Date(now)).at));
    expect(slots).toEqual(expected.map((at) => new Date(at)));
  },
);
