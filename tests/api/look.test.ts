import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import { defaultLook } from '#contract/calls/look.ts';
import { typePairings } from '#contract/look.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { drawPicture, publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const [visitor, member] = [site.visitor(), await site.member()];
const id = await site.publish({ articleTitle: 'Gale warning', articleImage: '', articleTags: ['worldNews'] });
const story = '/articles/gale-warning';

const change = async (look) => ok(await admin.patch('/site/look', look));
const pageAt = async (path, who = visitor) => (await who.page(path)).text;
const wordsAt = async (path) =>
  (await pageAt(path))
    .split('<main')[1]
    .split('</main>')[0]
    .replace(/<[^>]*>/g, '');
const upload = async (width, height) =>
  ok(await admin.upload(await drawPicture(width, height).png().toBuffer())).data.display_url;
const previewOf = (look, article = '') =>
  `/dashboard/look/preview?${new URLSearchParams({ look: JSON.stringify(look), article })}`;

beforeEach(() => change(defaultLook));

test('a page asks for the fonts of its own pairing alone, and the site serves them', async () => {
  const families = {
    classic: 'newsreader libre-franklin',
    traditional: 'playfair-display source-serif-4 libre-franklin unifrakturmaguntia',
    elegant: 'fraunces literata jost',
    bold: 'oswald source-serif-4 libre-franklin',
    friendly: 'bitter atkinson-hyperlegible-next',
  };
  for (const typePairing of typePairings) {
    await change({ typePairing });
    const page = await pageAt('/');
    const fonts = [...page.matchAll(/href="(\/assets\/([\w-]+?)-latin-[^"]+woff2)"/g)];
    expect(fonts.map(([, , family]) => family).join(' ')).toBe(families[typePairing]);
    const sheets = [...page.matchAll(/rel="stylesheet" href="([^"]+)"/g)];
    expect(sheets).toHaveLength(typePairing === 'classic' ? 1 : 2);
    const declared = (await Promise.all(sheets.map(([, href]) => pageAt(href)))).join();
    for (const [, href] of fonts) {
      expect(declared).toContain(href);
      expect((await visitor.page(href)).status).toBe(200);
    }
  }
});

test('the masthead shows the name, the logo or both, and always says the name once', async () => {
  const [logo, darkLogo, icon] = [await upload(300, 60), await upload(301, 60), await upload(64, 64)];
  const masthead = async () =>
    /<h1.*?<\/h1>/.exec((await pageAt('/')).replace(/<template.*?<\/template>/g, ''))[0];
  await change({ mastheadShows: 'logo' });
  expect(await masthead()).toContain('>The Test Post<');

  await change({ logo, darkLogo });
  expect(await masthead()).not.toContain('>The Test Post<');
  expect(await masthead()).toContain(`src="${logo}" alt="The Test Post"`);
  expect(await masthead()).toContain(darkLogo);
  expect(await pageAt('/')).toMatch(/rel="icon" href="data:image\/svg\+xml/);

  await change({ mastheadShows: 'both' });
  expect(await masthead()).toContain(`src="${logo}" alt=""`);
  expect(await pageAt('/')).toContain(`rel="icon" href="${logo}"`);

  await change({ mastheadShows: 'name', icon });
  expect(await masthead()).not.toContain('<img');
  expect(await pageAt('/')).toContain(`rel="icon" href="${icon}"`);
  expect(await pageAt('/feed.xml')).toContain(icon);
  expectProblem(await admin.delete(`/images/${darkLogo.split('/')[2]}`), 409);
});

test("the paper's CSS is a file that only reading pages link to", async () => {
  const ownCss = '* { display: none !important } a::after { content: "</style><script>alert(1)</script>" }';
  await change({ ownCss });
  const { ownCssUrl } = ok(await visitor.get('/site'));
  const { text, headers } = await visitor.page(ownCssUrl);
  expect([text, headers.get('content-type')]).toEqual([ownCss, 'text/css; charset=utf-8']);
  expect(headers.get('cache-control')).toContain('immutable');
  for (const path of ['/', story, '/allArticles']) {
    expect(await pageAt(path, member)).toContain(`href="${ownCssUrl}"`);
    expect(await pageAt(path, member)).not.toContain('alert(1)');
  }
  for (const [path, who] of [
    ['/signIn', visitor],
    ['/forgotPassword', visitor],
    ['/subscriptions', member],
    ['/payment?plan=10days', member],
    ['/dashboard/look', admin],
  ]) {
    const page = await who.page(path);
    expect([path, page.status]).toEqual([path, 200]);
    expect(page.text).not.toContain('href="/paper.css');
  }

  await change({ ownCss: 'a { color: red }' });
  expect((await visitor.page(ownCssUrl)).headers.get('cache-control')).toBe('no-store');
  expect(await pageAt('/')).not.toContain(ownCssUrl);
});

test.each([
  ['ownCss', 'a { color: red }\nb { color: blue', /Line 2: a bracket/],
  ['ownCss', 'a {\n\n color red }', /Line 3 is not CSS/],
  ['ownCss', '\n a {}\n@IMPORT "https://fonts.example/a.css";', /Line 2: pages load no other/],
  ['ownCss', '@font-face { src: url(https://fonts.example/a.woff2) }', /or fonts/],
  ['ownCss', 'a {}\nb { background: URL( "https://a.example/x" ) }', /Line 2: CSS can show only uploaded/],
  ['ownCss', 'b { background: url(//a.example/x) }', /only uploaded/],
  ['ownCss', 'b { cursor: \\75 r\\l(https://a.example/x), auto }', /only uploaded/],
  ['ownCss', 'b { --x: "https://a.example/x"; background: image-set(var(--x) 1x) }', /only uploaded/],
  ['ownCss', 'b { background: url(/pictures/../elsewhere.png) }', /only uploaded/],
  ['ownCss', '@media screen { b { content: url(https://a.example/x) } }', /only uploaded/],
  ['ownCss', 'a{'.repeat(25_000), /never closed/],
  ['ownCss', 'a{}'.repeat(17_000), /50,000/],
  ['ownAccent', 'red;background:url(x)', /#1d70b8/],
  ['icon', 'javascript:alert(1)', /must be a picture/],
  ['darkLogo', `/pictures/${'a'.repeat(20)}/10x10.webp`, /not on the server/],
])('a bad %s is refused with its cause (%#)', async (field, value, cause) => {
  expectFieldError(await admin.patch('/site/look', { [field]: value }), field, cause);
  expect(ok(await admin.get('/site/look'))).toMatchObject(defaultLook);
});

test('CSS can show an uploaded picture or one that it holds, and can name an outside link', async () => {
  const ownCss = `a[href^="https://"] { background-image: url("${await upload(8, 8)}"), url(data:image/gif;base64,R0lG) }`;
  expect(await change({ ownCss })).toMatchObject({ modifiedCount: 1 });
});

test('a stale save is refused, and the released accent still changes the colour', async () => {
  const { version: seenVersion } = ok(await admin.get('/site/look'));
  await change({ ownAccent: '#FFD400' });
  expectProblem(await admin.patch('/site/look', { paperTone: 'white', seenVersion }), 409);
  ok(await admin.patch('/site/settings', { accent: 'claret', tagline: 'Sent back as it was read' }));
  expect(await pageAt('/')).toContain('--band:#ffd400;--band-ink:#000000');
  ok(await admin.patch('/site/settings', { accent: 'teal' }));
  expect(await pageAt('/')).toContain('data-accent="teal"');
  expect(await pageAt('/')).not.toContain('--band');
});

test.each([
  ['showsViews', /\d views?/, [story]],
  ['showsShares', /Shares so far/, [story]],
  ['showsRatings', /Reviews/, [story]],
  [
    'showsPublishers',
    new RegExp(publisherName),
    ['/', story, '/allArticles', '/search?q=gale', '/tags/worldNews'],
  ],
])('%s hides that from readers', async (name, words, paths) => {
  for (const path of paths) expect(await wordsAt(path)).toMatch(words);
  await change({ [name]: false });
  for (const path of paths) expect(await wordsAt(path)).not.toMatch(words);
  expect(await pageAt(story)).toContain(`data-views-of="${id}"`);
});

test('a preview shows an unsaved look to an admin alone, and to nobody afterwards', async () => {
  const look = { typePairing: 'bold', showsRatings: false };
  const { text, headers } = await admin.page(previewOf(look, 'gale-warning'));
  expect(text).toContain('data-type="bold"');
  expect(text).toContain('Gale warning');
  expect(text).not.toContain('id="reviews"');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(await pageAt(previewOf(look), admin)).toContain('masthead-title');
  expect(await pageAt(story, admin)).toContain('data-type="classic"');

  expect((await visitor.page(previewOf(look))).status).toBe(401);
  expect((await member.page(previewOf(look))).status).toBe(403);
  expect((await admin.page(previewOf({ ownAccent: 'red' }))).status).toBe(400);
  expect((await admin.page('/dashboard/look/preview?look={')).status).toBe(400);
});

test('the digest and the link card follow the look', async () => {
  const digest = async () => ok(await admin.get('/digest/preview?frequency=daily')).html;
  const card = async () => (await visitor.page(`/articlesDetails/${id}/card.png`)).bytes;
  const before = await card();
  await change({ typePairing: 'bold' });
  expect((await card()).equals(before)).toBe(false);

  await change({ ownAccent: '#003366', paperTone: 'salmon', mastheadLayout: 'band', showsPublishers: false });
  const pixels = await sharp(await card())
    .removeAlpha()
    .raw()
    .toBuffer();
  const colourAt = (x, y) => pixels.toString('hex', 3 * (1200 * y + x), 3 * (1200 * y + x + 1));
  expect([colourAt(0, 0), colourAt(100, 55)]).toEqual(['fff0e3', '003366']);
  expect(await digest()).toMatch(/background:#fff0e3.*Arial Narrow.*background:#003366.*World News/s);
  expect(await digest()).not.toContain(publisherName);

  await change({ logo: await upload(300, 60), mastheadShows: 'logo' });
  expect(await digest()).toMatch(/card\.jpg" alt="The Test Post"/);
});
