import { expect, test } from 'vitest';
import { defaultLook } from '#contract/calls/look.ts';
import { mostEarlierDesigns } from '#contract/designs.ts';
import { originalFront } from '#contract/front/blocks.ts';
import { frontLimits } from '#contract/front/forms.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, siteForTest } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';

const note = (text) => ({ kind: 'text', id: 'note', text });

async function paper() {
  const site = await siteForTest();
  const { admin } = site;
  const offered = async () => ok(await admin.get('/site/designs')).designs;
  return {
    site,
    admin,
    offered,
    own: async () => (await offered()).filter(({ replacedAt }) => replacedAt),
    use: async (design) => ok(await admin.put('/site/design', { design })),
    page: async () => ok(await site.visitor().page('/')),
  };
}

test('a paper that is set up without a design has the original look and front', async () => {
  const { admin, offered } = await paper();
  expect(ok(await admin.get('/site/look'))).toMatchObject(defaultLook);
  expect(ok(await admin.get('/front')).blocks).toEqual(originalFront);
  expect(ok(await admin.get('/site/menus')).hasSectionsOnArticles).toBe(false);
  expect((await offered()).filter(({ isInUse }) => isInUse)).toMatchObject([{ _id: 'community' }]);
});

test('set-up applies its design, and an unknown one does not spend the link', async () => {
  const site = await siteForTest({}, startSite);
  const token = new URL(await site.setUpLink()).searchParams.get('token');
  const form = { token, siteName: 'The Curlew', name: 'Duty Editor', email: 'owner@example.com', password };
  const owner = site.visitor();
  expectFieldError(await owner.post('/setup', { ...form, design: 'tabloid' }), 'design', /daily, magazine/);
  ok(await owner.post('/setup', { ...form, design: 'daily' }));
  const { designs } = ok(await owner.get('/site/designs'));
  expect(designs.map(({ isInUse }) => isInUse)).toEqual([true, false, false]);
  const page = ok(await site.visitor().page('/'));
  expect(page).toMatch(/data-type="traditional".*The first edition is on its way/s);
  expect(page).not.toContain('Stand behind our reporting');
});

test('a daily and a magazine boast of nothing, and a preview changes nothing', async () => {
  const { site, admin, use, page } = await paper();
  await site.publish({ articleTitle: 'Gale warning' });
  const boasts = /Premium Users|Happy Readers|Got Questions|Subscription Plans|\d views?/;
  for (const [design, form] of [
    ['daily', 'followers'],
    ['magazine', 'lead'],
  ]) {
    const before = await page();
    const preview = ok(await admin.page(`/frontPreview?design=${design}`));
    expect(await page()).toBe(before);
    await use(design);
    const root = /<html[^>]*?(?= data-audience)/.exec(await page())[0];
    for (const html of [preview, await page()]) {
      expect(html).toContain(root);
      expect(html).toMatch(new RegExp(`data-form="${form}".*Gale warning`, 's'));
      expect(html).not.toMatch(boasts);
    }
  }
  await use('community');
  expect(await page()).toMatch(boasts);
  expect((await (await site.staff('editor')).page('/frontPreview?design=daily')).status).toBe(403);
  expectFieldError(await admin.put('/site/design', { design: 'tabloid' }), 'design', /no design “tabloid”/);
});

test('the paper’s own look and front outlast any number of designs, and its logo, banner and draft stay', async () => {
  const { admin, own, use, page } = await paper();
  const look = { typePairing: 'bold', ownAccent: '#005a3c', showsShares: false };
  const marks = { logo: 'https://pictures.example.com/logo.png', ownCss: 'a { color: red }' };
  ok(await admin.patch('/site/look', { ...look, ...marks }));
  ok(await admin.put('/front', { blocks: [{ kind: 'banner', text: 'Polls open' }, note('Our own words')] }));
  ok(await admin.put('/front/draft', { blocks: [note('Half done')] }));

  await atOnce(2, () => use('daily'));
  for (let round = 0; round < mostEarlierDesigns; round++) await use(round % 2 ? 'daily' : 'magazine');
  expect(ok(await admin.get('/site/look'))).toMatchObject({ typePairing: 'traditional', ...marks });
  expect(await page()).toContain('Polls open');
  expect(await page()).not.toContain('Our own words');
  expect(await own()).toMatchObject([{ look, hasFront: true, isInUse: false }]);

  const { blocks } = ok(await admin.get('/front'));
  ok(await admin.put('/front', { blocks: blocks.slice(1) }));
  await use((await own())[0]._id);
  expect(ok(await admin.get('/site/look'))).toMatchObject({ ...look, ...marks });
  expect(ok(await admin.get('/front')).blocks).toMatchObject([note('Our own words')]);
  expect(await own()).toMatchObject([{ isInUse: true }]);
  expect(ok(await admin.get('/front/desk')).draft.blocks).toMatchObject([note('Half done')]);
});

test('a design does not replace what its chooser has not seen', async () => {
  const { admin } = await paper();
  for (const change of [
    () => admin.patch('/site/look', { accent: 'teal' }),
    () => admin.put('/front', { blocks: [note('Just now')] }),
  ]) {
    const { version: seenVersion } = ok(await admin.get('/site/designs'));
    ok(await change());
    expectProblem(await admin.put('/site/design', { design: 'daily', seenVersion }), 409);
  }
});

test('an earlier design whose front has left the history says so, and brings back its look', async () => {
  const { admin, own, use, page } = await paper();
  ok(await admin.patch('/site/look', { accent: 'teal' }));
  ok(await admin.put('/front', { blocks: [note('Long ago')] }));
  await use('daily');
  for (let day = 0; day <= frontLimits.history; day++)
    ok(await admin.put('/front', { blocks: [note(`Day ${day}`)] }));
  const [earlier] = await own();
  expect(earlier.hasFront).toBe(false);
  await use(earlier._id);
  expect(await page()).toMatch(new RegExp(`data-accent="teal".*Day ${frontLimits.history}`, 's'));
});
