import { expect, test } from 'vitest';
import { shippedMessages } from '#server/platform/languages/catalogues.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
ok(await admin.patch('/site/settings', { otherLanguages: ['fr', 'nl'], tagline: 'Every day' }));
await site.publish({ articleTags: ['politics'] });

const latest = 'The latest stories in {section}.';
const reword = (language, original, text, rest) =>
  admin.put('/words', { language, kind: 'sentence', original, text, ...rest });
const rename = async (original, text) => ok(await reword('fr', original, text, { kind: 'name' }));
const pageAt = async (path) => ok(await visitor.page(path));

test('an English paper’s pages name no messages until it rewords one, and again when it has undone that', async () => {
  expect(await pageAt('/tags/politics')).not.toContain('data-words');
  ok(await reword('en', latest, '{section} & more'));
  expect(await pageAt('/tags/politics')).toMatch(/data-words.*Politics &amp; more/s);
  expect(await pageAt('/fr/tags/politics')).not.toContain('&amp; more');
  expect(ok(await admin.get('/words'))[0]).toMatchObject({ original: latest, text: '{section} & more' });
  ok(await reword('en', latest, ''));
  expect(await pageAt('/tags/politics')).toContain('The latest stories in Politics.');
  expect(await pageAt('/tags/politics')).not.toContain('data-words');
});

test('a wording that could not be shown is refused with the cause', async () => {
  expectFieldError(await reword('fr', latest, 'Du neuf'), 'text', /\{section\} is missing/);
  expectFieldError(await reword('fr', latest, '{rubrique}'), 'text', /no placeholder \{rubrique\}/);
  expectFieldError(await reword('fr', latest, '{section'), 'text', /not closed/);
  expectFieldError(await reword('fr', latest, '{section, date}'), 'text', /keep the form/);
  expectFieldError(await reword('fr', 'Save', '<b>Go</b>'), 'text', /no placeholder <b>/);
  expectFieldError(await reword('fr', 'Never said', 'Jamais'), 'original', /no such sentence/);
  expectFieldError(await reword('ko', 'Save', 'Go'), 'language', /does not offer/);
});

test('a sentence is found by its translation, and a stale save is refused', async () => {
  const standard = shippedMessages('fr')['Skip to content'];
  const [word] = ok(await admin.get(`/words?language=fr&search=${encodeURIComponent(standard)}`));
  expect(word).toMatchObject({ original: 'Skip to content', standard, text: '' });
  const seen = { seenVersion: word.version };
  ok(await reword('fr', word.original, 'Au fait', seen));
  ok(await reword('fr', word.original, 'Au fait', seen));
  expectProblem(await reword('fr', word.original, 'Plus bas', seen), 409);
  expect(await pageAt('/fr')).toContain('Au fait');
});

test('a language without a catalogue is English but for the paper’s own words', async () => {
  ok(await reword('nl', latest, 'Nieuws uit {section}.'));
  expect(await pageAt('/nl/tags/politics')).toMatch(/Nieuws uit Politics.*Skip to content/s);
});

test('sections, plans, publishers and the tagline have their own names in a language, and the API keeps the stored ones', async () => {
  const { plans } = ok(await visitor.get('/site'));
  const [publisher] = ok(await visitor.get('/publisherNames'));
  const names = {
    Politics: 'Vie publique',
    'Every day': 'Chaque jour',
    [plans[0].label]: 'Un essai',
    [publisher]: 'La maison',
  };
  const listed = ok(await admin.get('/words?language=fr&kind=name&limit=100')).map(
    ({ original }) => original,
  );
  expect(listed).toEqual(expect.arrayContaining(Object.keys(names)));
  for (const [original, text] of Object.entries(names)) await rename(original, text);

  const [french, english] = [await pageAt('/fr'), await pageAt('/')];
  for (const text of Object.values(names)) {
    expect(french).toContain(text);
    expect(english).not.toContain(text);
  }
  expect(await pageAt('/fr/tags/politics')).toContain('<title>Vie publique');
  expect(ok(await admin.get('/site?lang=fr')).tags).toContainEqual({ value: 'politics', label: 'Politics' });
});

test('a browser gets only the messages of what it runs, and only in a language that is offered', async () => {
  const messagesOf = async (scope) =>
    JSON.parse((await visitor.page(`/languages/fr/${scope}`)).text).messages;
  const carousel = await messagesOf('carousel-controls');
  expect(carousel['Next Slide']).toBe(shippedMessages('fr')['Next Slide']);
  expect(Object.keys(carousel).length).toBeLessThan(20);
  expect(await messagesOf('page-signin')).not.toHaveProperty(['Import redirects']);
  expect(await messagesOf('page-dashboard')).toHaveProperty(['Import redirects']);
  expect((await visitor.page('/languages/de/page-signin')).status).toBe(404);
});

test('an export carries the paper’s words', async () => {
  ok(await reword('fr', latest, 'Tout sur {section}.'));
  const moved = await siteForTest();
  const { bytes } = await admin.get('/export');
  const { _id } = ok(await moved.admin.post('/imports', { fileName: 'export.zip', size: bytes.length }));
  const piece = new FormData();
  piece.set('piece', new Blob([bytes]));
  ok(await moved.admin.put(`/imports/${_id}/file?offset=0`, piece));
  ok(await moved.admin.post(`/imports/${_id}/run`, {}));
  await expect
    .poll(async () => ok(await moved.admin.get('/imports/latest')).upload.state, { timeout: 20_000 })
    .not.toBe('running');
  await expect.poll(async () => (await moved.visitor().page('/fr/tags/politics')).text).toContain('Tout sur');
});
