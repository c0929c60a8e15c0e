import fc from 'fast-check';
import { expect, test } from 'vitest';
import { embedOf, frameSources } from '#contract/blocks/embeds/embed-of.ts';
import { tileRatio, tilesOf } from '#web/ui/blocks/gallery-rows.ts';

const hosts = ['social.example.org'];
const id = 'aB3_dE6-gH9';
const tube = `www.youtube-nocookie.com/embed/${id}`;
const song = 'a1B2c3D4e5F6g7H8i9J0kL';
const cloud = 'w.soundcloud.com/player/?url=https%3A%2F%2F';
const map = 'www.openstreetmap.org/export/embed.html?bbox=';
const post = 'embed.bsky.app/embed/did:plc:abc/app.bsky.feed.post/3k2';
const minutes = 'embed.documentcloud.org/documents/12-the-minutes/?embed=1';

const frames = [
  [`www.youtube.com/watch?feature=share&v=${id}&list=PL0123456789&t=1m30s`, `${tube}?start=90`],
  [`youtu.be/${id}?si=tracking&t=42`, `${tube}?start=42`],
  [`m.youtube.com/watch?v=${id}#t=1h2m3s`, `${tube}?start=3723`],
  [`youtube.com/shorts/${id}?feature=share`, tube],
  [`www.youtube.com/live/${id}`, tube],
  [`www.youtube.com/embed/${id}?start=5&end=9&autoplay=1`, `${tube}?start=5&end=9`],
  [
    'www.youtube.com/playlist?list=PL0123456789',
    'www.youtube-nocookie.com/embed/videoseries?list=PL0123456789',
  ],
  ['vimeo.com/123?share=copy#t=65.5', 'player.vimeo.com/video/123?dnt=1#t=65s'],
  ['vimeo.com/123/abcdef12', 'player.vimeo.com/video/123?h=abcdef12&dnt=1'],
  ['vimeo.com/channels/picks/123', 'player.vimeo.com/video/123?dnt=1'],
  ['player.vimeo.com/video/123?h=abcdef12&badge=0', 'player.vimeo.com/video/123?h=abcdef12&dnt=1'],
  [`open.spotify.com/intl-de/track/${song}?si=1`, `open.spotify.com/embed/track/${song}`],
  [`open.spotify.com/embed/episode/${song}?t=30`, `open.spotify.com/embed/episode/${song}?t=30`],
  [`embed.spotify.com/?uri=spotify:album:${song}`, `open.spotify.com/embed/album/${song}`],
  ['m.soundcloud.com/radio/bells?utm_source=x#t=1:05', `${cloud}soundcloud.com%2Fradio%2Fbells#t=65`],
  [
    'w.soundcloud.com/player/?url=https%3A//api.soundcloud.com/tracks/7&color=1',
    `${cloud}api.soundcloud.com%2Ftracks%2F7`,
  ],
  ['datawrapper.dwcdn.net/aB3dE/4/', 'datawrapper.dwcdn.net/aB3dE/4/'],
  ['datawrapper.dwcdn.net/aB3dE/embed.js?v=2', 'datawrapper.dwcdn.net/aB3dE/'],
  ['www.datawrapper.de/_/aB3dE/', 'datawrapper.dwcdn.net/aB3dE/'],
  ['public.flourish.studio/story/12/', 'flo.uri.sh/story/12/embed'],
  ['flo.uri.sh/visualisation/1/embed?auto=1', 'flo.uri.sh/visualisation/1/embed'],
  [
    'www.openstreetmap.org/?mlat=0.5&mlon=10#map=8/0/10',
    `${map}8.59375,-0.84375,11.40625,0.84375&layer=mapnik&marker=0.5,10`,
  ],
  [`${map}1%2C2%2C3%2C4&layer=cyclemap`, `${map}1,2,3,4&layer=cyclemap`],
  ['www.google.com/maps/embed?pb=!1m18!2sA%20B', 'www.google.com/maps/embed?pb=!1m18!2sA%20B'],
  [
    'www.google.co.uk/maps/place/Quay/@50.1,-5.2,15z/data=!3d50.11!4d-5.21',
    'www.google.com/maps?q=50.11%2C-5.21&z=15&output=embed',
  ],
  ['maps.google.com/?q=Fish+Quay', 'www.google.com/maps?q=Fish+Quay&output=embed'],
  ['www.google.com/maps/d/u/0/edit?mid=1aB', 'www.google.com/maps/d/embed?mid=1aB'],
  ['www.documentcloud.org/documents/12-the-minutes.html#document/p3', `${minutes}#document/p3`],
  [minutes, minutes],
  ['bsky.app/profile/did:plc:abc/post/3k2', post],
  ['social.example.org/@desk/1099', 'social.example.org/@desk/1099/embed'],
  ['social.example.org/users/desk/statuses/1099', 'social.example.org/@desk/1099/embed'],
  ['social.example.org/polls/7?x=1', 'social.example.org/polls/7?x=1'],
];

test.each(frames)('%s is framed as %s, and so is the address that is stored for it', (address, frame) => {
  for (const scheme of ['https://', 'http://', '//']) {
    const embed = embedOf(scheme + address, hosts);
    expect(embed.frame).toBe(`https://${frame}`);
    expect(embedOf(embed.page, hosts)).toEqual(embed);
  }
});

test("OpenStreetMap's short address is worked out without asking it", () => {
  expect(embedOf('https://osm.org/go/0EEQjE--').page).toMatch(/#map=9\/51\.51\d*\/0\.05\d*$/);
});

test.each([
  `https://youtube.com.example.net/watch?v=${id}`,
  `https://www.youtube.com@example.net/watch?v=${id}`,
  `https://www.youtube.com:8443/watch?v=${id}`,
  `javascript://www.youtube.com/watch?v=${id}`,
  'https://www.youtube.com/@channel',
  'https://www.google.com/search?q=maps',
  'https://maps.app.goo.gl/abc',
  'https://on.soundcloud.com/abc',
  'https://w.soundcloud.com/player/?url=https://example.net/a/b',
  'https://bsky.app/profile/desk.example.org/post/3k2',
  'https://other.example.org/@desk/1099',
  'https://a.social.example.org/',
  '/articles/a',
])('%s stays a link', (address) => {
  expect(embedOf(address, hosts)).toBeUndefined();
});

test('however an address is spoiled, its frame is one that the policy lists', () => {
  const pieces = fc.constantFrom(...'/ .. @ \\ ? # & % " : . 9 -'.split(' '), '//example.net/');
  const spoiled = fc.tuple(fc.constantFrom(...frames), fc.nat(90), fc.array(pieces, { maxLength: 3 }));
  fc.assert(
    fc.property(spoiled, ([[address], at, added]) => {
      const embed = embedOf(`https://${address.slice(0, at)}${added.join('')}${address.slice(at)}`, hosts);
      if (!embed) return;
      const { origin, pathname } = new URL(embed.frame);
      const listed = origin.includes('google') ? origin + pathname.slice(0, 6) : origin;
      expect(frameSources(hosts)).toContain(listed);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a gallery's rows are full, and none is a tower, whatever the shapes", () => {
  const side = fc.integer({ min: 100, max: 4000 });
  const shapes = fc.array(fc.tuple(side, side), { minLength: 2, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(shapes, fc.constantFrom('wide', 'narrow'), (sizes, layout) => {
      const ratios = sizes.map((size) => tileRatio(`/pictures/${'a'.repeat(20)}/${size.join('x')}.webp`));
      const tiles = tilesOf(ratios, layout);
      expect(tiles).toHaveLength(sizes.length);
      for (let first = 0; first < tiles.length; first += tiles[first].gaps + 1) {
        const row = tiles.slice(first, first + tiles[first].gaps + 1);
        expect(row.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
        expect(ratios[first] / row[0].share).toBeGreaterThan(1.19);
      }
    }),
    { seed: 1 },
  );
});
