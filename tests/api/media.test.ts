import sharp from 'sharp';
import { expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { fileBlock, uploadFile } from '../support/files.ts';
import { expectFieldError, expectProblem, idsOf, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, drawPicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const [reporter, reader, visitor] = [await site.staff('reporter'), await site.member(), site.visitor()];
const small = await drawPicture(60, 40).png().toBuffer();

async function upload(who, name, bytes = small) {
  const url = ok(await who.upload(bytes, name)).data.display_url;
  return { url, id: url.split('/')[2] };
}
async function uploadPdf(who, name) {
  const url = await uploadFile(who, undefined, name);
  return { url, id: url.split('/')[2] };
}
const keep = async (who, url) => ok(await who.put('/media', { url }));
const find = async (who, search, kind = 'picture') =>
  ok(await who.get(`/media?${new URLSearchParams({ search, kind })}`));
const figure = ({ url }, caption = '') =>
  `<figure><img src="${url}" alt="Boats"><figcaption>${caption}</figcaption></figure>`;
const usesOf = async (who, { id }) =>
  ok(await who.get(`/media/${id}`)).uses.map(({ title, status, places, version }) =>
    [title, status, ...places, version].join(),
  );

test('what stories say of a picture is found, folded, also in a site that had no library', async () => {
  const [cover, inText] = [
    await upload(admin, 'C:\\Photos\\IMG_0042.png'),
    await upload(reader, 'my-home.png'),
  ];
  const articleBody = `<p>Words</p>${figure(inText, 'Łódź at 100% <cite>Café Presse</cite>')}`;
  await site.publish({
    articleImage: cover.url,
    imageCaption: 'Straße am Kai',
    imageCredit: 'Photo Desk',
    articleBody,
  });
  async function expectFound() {
    expect(await find(reporter, 'STRASSE img_0042')).toMatchObject([
      { url: cover.url, name: 'IMG_0042.png', credit: 'Photo Desk' },
    ]);
    expect(await find(reporter, 'cafe lodz')).toMatchObject([
      { name: '', alt: 'Boats', caption: 'Łódź at 100%', credit: 'Café Presse' },
    ]);
    expect(idsOf(await find(reporter, '%'))).toEqual([inText.id]);
  }
  await expectFound();

  await db.deleteFrom('mediaUses').execute();
  const job = {
    id: 'upgrade',
    kind: 'note-archive-media',
    payload: '{"after":""}',
    runAt: new Date(0).toISOString(),
    attempts: 0,
  };
  await db.insertInto('jobs').values(job).execute();
  await site.catchUp();
  await expectFound();
});

test('nobody learns from the library of a story that they may not open', async () => {
  const [avatar, drafted, embargoed, shared] = [
    await upload(reader),
    await upload(reader),
    await upload(reader),
    await upload(admin),
  ];
  ok(
    await reader.put(
      `/drafts/${'d'.repeat(20)}`,
      articleForm({ articleImage: drafted.url, articleBody: figure(shared) }),
    ),
  );
  const live = await site.publish({
    author: reader,
    articleTitle: 'Live',
    articleImage: shared.url,
    imageCredit: 'Agency',
  });
  await site.submit(reader, {
    articleTitle: 'Secret',
    articleImage: embargoed.url,
    articleBody: `<p>Words</p>${figure(shared, '<cite>Embargoed</cite>')}`,
  });

  for (const { id } of [avatar, drafted]) {
    expect(idsOf(await find(admin, ''))).not.toContain(id);
    expectProblem(await admin.get(`/media/${id}`), 404);
    expectProblem(await admin.delete(`/media/${id}`), 404);
  }
  expectFieldError(await admin.put('/media', { url: avatar.url }), 'url');
  expect(idsOf(await find(admin, ''))).toContain(embargoed.id);
  expect(idsOf(await find(reporter, ''))).not.toContain(embargoed.id);
  expect(await find(admin, 'embargoed')).toMatchObject([{ _id: shared.id, credit: 'Agency' }]);
  expect(await find(reporter, 'embargoed')).toEqual([]);
  expect(await usesOf(admin, shared)).toEqual(['Secret,pending,body,shown', 'Live,approved,cover,shown']);
  expect(await usesOf(reporter, shared)).toEqual(['Live,approved,cover,shown']);

  // Discarding an edit gives the live text a new number.
  ok(await reader.patch(`/myArticles/${live}`, articleForm({ articleImage: avatar.url })));
  expect(await usesOf(admin, avatar)).toEqual(['Live,approved,cover,edit']);
  ok(await reader.delete(`/myArticles/${live}/edit`));
  expect(await usesOf(admin, avatar)).toEqual(['Live,approved,cover,earlier']);
  expect(await usesOf(reporter, shared)).toEqual(['Live,approved,cover,shown']);
});

test('a picture is edited by its uploader or an editor, and deleted only when nothing uses it', async () => {
  const [own, other] = [await upload(reporter), await upload(admin)];
  await keep(reporter, own.url);
  await keep(admin, other.url);
  const { version: seenVersion } = ok(await reporter.get(`/media/${own.id}`));
  ok(await admin.patch(`/media/${own.id}`, { caption: 'Regatta', credit: 'Picture Desk' }));
  expectProblem(await reporter.patch(`/media/${own.id}`, { caption: 'Late', seenVersion }), 409);
  ok(await reporter.patch(`/media/${own.id}`, { credit: '' }));
  expect(await find(reporter, 'regatta')).toMatchObject([{ caption: 'Regatta', credit: '' }]);
  expectProblem(await reporter.patch(`/media/${own.id}`, { focus: { x: 101, y: 0 } }), 400);
  expectProblem(await reporter.patch(`/media/${other.id}`, { credit: 'Me' }), 403);
  expectProblem(await reporter.delete(`/media/${other.id}`), 403);

  ok(
    await reporter.put(
      `/drafts/${'e'.repeat(20)}`,
      articleForm({ articleTitle: 'Mine', articleImage: other.url }),
    ),
  );
  expect(await usesOf(reporter, other)).toEqual(['Mine,draft,cover,shown']);
  expect(ok(await admin.get(`/media/${other.id}`))).toMatchObject({ uses: [], isInUse: true });
  expectProblem(await admin.delete(`/media/${other.id}`), 409, /in use/);
  ok(await reporter.delete(`/media/${own.id}`));
  await site.catchUp();
  expect((await visitor.page(own.url)).status).toBe(404);
});

test('files are listed by kind, with their uses', async () => {
  const [used, spare] = [
    await uploadPdf(reporter, 'Procès-verbal.pdf'),
    await uploadPdf(reporter, 'spare.pdf'),
  ];
  await keep(reporter, spare.url);
  await site.publish({ articleTitle: 'Minutes', articleBody: `<p>Words</p>${fileBlock(used.url)}` });
  expect(idsOf(await find(admin, 'proces', 'document'))).toEqual([used.id]);
  expect(idsOf(await find(admin, 'spare', 'document'))).toEqual([spare.id]);
  expect(await find(admin, '', 'audio')).toEqual([]);
  expect(await usesOf(admin, used)).toEqual(['Minutes,approved,body,shown']);
  expectProblem(await admin.delete(`/media/${used.id}`), 409, /in use/);
  ok(await admin.delete(`/media/${spare.id}`));
  expect((await admin.page(spare.url)).status).toBe(404);
});

test('a focal point moves every crop at once', async () => {
  const redFoot = drawPicture(200, 400).extend({ bottom: 200, background: '#f00' });
  const { id, url } = await upload(admin, 'portrait.png', await redFoot.png().toBuffer());
  const articleBody = `<p>Words</p><figure data-block="gallery">${figure({ url }).repeat(2)}</figure>`;
  const { path } = ok(
    await visitor.get(`/approvedArticles/${await site.publish({ articleImage: url, articleBody })}`),
  );
  const style = 'object-position:50% 100%';
  for (const page of ['/', path]) expect((await visitor.page(page)).text).not.toContain(style);

  ok(await admin.patch(`/media/${id}`, { focus: { x: 50, y: 100 } }));
  for (const page of ['/', '/allArticles']) expect((await visitor.page(page)).text).toContain(style);
  const { text } = await visitor.page(path);
  expect(/gallery-grid.*?<dialog/s.exec(text)[0]).toContain(style);
  const draft = 'p'.repeat(20);
  ok(await admin.put(`/drafts/${draft}`, { articleImage: url }));
  const { link } = ok(await admin.put(`/stories/draft/${draft}/previewLink`, {}));
  expect((await visitor.page(link.path)).text).toContain(style);
  const [{ _id }] = ok(await visitor.get('/approvedArticles?limit=1'));
  const { insertedId } = ok(await admin.post('/editions', { articleIds: [_id] }));
  const mail = ok(await admin.get(`/editions/${insertedId}/preview`)).html;
  for (const [[, address], size] of [
    [/"og:image" content="([^"]+)"/.exec(text), { width: 200, height: 105 }],
    [/<img src="([^"]+)"/.exec(mail), { width: 200, height: 200 }],
  ]) {
    expect(address).toMatch(/at=50-100$/);
    const crop = sharp((await visitor.page(address.replace(site.url, ''))).bytes);
    expect(await crop.metadata()).toMatchObject({ format: 'jpeg', ...size });
    expect((await crop.stats()).channels[0].mean).toBeGreaterThan(240);
  }
});

test.each([
  ['a picture taller than WebP allows keeps its width', [100, 17_000], '100x17000', [100, 16_383]],
  ['a panorama keeps its height', [5000, 200], '5000x200', [5000, 200]],
])('%s', async (_name, size, stated, [width, height]) => {
  const { url } = await upload(
    admin,
    'long.png',
    await drawPicture(...size)
      .png()
      .toBuffer(),
  );
  expect(url).toContain(stated);
  expect(await sharp((await visitor.page(url)).bytes).metadata()).toMatchObject({ width, height });
});

test('what was put into the library is not cleaned up', async () => {
  const [kept, stray] = [await upload(admin), await upload(admin)];
  const [keptFile, strayFile] = [await uploadPdf(admin), await uploadPdf(admin)];
  for (const { url } of [kept, keptFile]) await keep(admin, url);
  for (const days of [2, 8]) {
    site.clock.advance(days * day);
    await site.catchUp();
  }
  const left = [
    ...(await db.selectFrom('pictures').select('address').execute()),
    ...(await db.selectFrom('files').select('address').execute()),
  ];
  expect(
    [kept, keptFile, stray, strayFile].map(({ url }) => left.some(({ address }) => address === url)),
  ).toEqual([true, true, false, false]);
});
