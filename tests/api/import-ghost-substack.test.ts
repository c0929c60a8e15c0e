import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fileOf, folderOf, ghostExport } from '../support/import-files.ts';
import { drawPicture, publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const visitor = site.visitor();

const read = async (slug) => ok(await site.admin.get(`/approvedArticles/${slug}`));
const pageOf = async (slug) => ok(await visitor.page(`/articles/${slug}`));

function substackExport(posts) {
  const rows = posts.map(({ id, audience = 'everyone', episode = '' }) =>
    [id, '2024-03-14T09:30:00Z', true, audience, `Post ${id}`, episode].join(),
  );
  return folderOf({
    'posts.csv': ['post_id,post_date,is_published,audience,title,podcast_url', ...rows].join('\n'),
    ...Object.fromEntries(posts.map(({ id, html }) => [`posts/${id}.html`, html])),
  });
}

test("Ghost's links lead to headings, its bookmarks to stories, and its files come from its folder", async () => {
  const html = [
    '<p><a href="__GHOST_URL__/2024/03/14/fares/#z%C3%BCge">Trains</a> <a href="__GHOST_URL__/guide/#end">End</a></p>',
    '<figure class="kg-bookmark-card"><a href="__GHOST_URL__/fares/"><div class="kg-bookmark-title">Old title</div></a></figure>',
    '<div class="kg-file-card"><a href="__GHOST_URL__/content/files/a.pdf"></a></div><h2 id="end">Last</h2>',
    '<div class="kg-signup-card"><h2>Letters</h2></div>',
  ].join('');
  const posts = [
    { slug: 'guide', html, image: '/content/images/a.jpg' },
    { slug: 'fares', html: '<h2 id="z%C3%BCge">By rail</h2>' },
  ];
  const { dropped } = await runImport(site.platform, {
    path: fileOf(
      ghostExport(posts, { settings: [{ key: 'permalinks', value: '/:year/:month/:day/:slug/' }] }),
    ),
    media: folderOf({
      'images/a.jpg': await drawPicture().jpeg().toBuffer(),
      'files/a.pdf': '%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\nstartxref\n9\n%%EOF\n',
    }),
  });

  expect(dropped).toMatchObject([
    { stories: [{ place: 'export, post 1 ("Sample 0")', details: ['Letters'] }] },
  ]);
  const { articleBody, articleImage, linked } = await read('guide');
  expect(articleBody).toMatch(/"\/articles\/fares#at-z%C3%BCge".*"#end".*"document"><a href="\/files\//);
  expect(await pageOf('fares')).toContain('id="at-züge"');
  expect(linked.stories).toMatchObject([{ articleTitle: 'Sample 1' }]);
  expect((await visitor.page(articleImage)).status).toBe(200);
});

test("Substack's links lead to headings, and a paid note or episode stays behind the cut", async () => {
  const note =
    '<div class="footnote" id="footnote-1"><div class="footnote-content">Secret source</div></div>';
  const posts = [
    {
      id: '1.free',
      episode: 'https://a.example/free.mp3',
      html: '<a href="https://own.example/i/1/the-end">Down</a> <a href="https://own.example/i/2/what-it-costs">Over</a><h2>The end</h2>',
    },
    {
      id: '2.paid',
      audience: 'only_paid',
      episode: 'https://a.example/secret.mp3',
      html: `<h2>What it costs</h2><div class="paywall-jump"></div><p>Much<a class="footnote-anchor" href="#footnote-1">1</a></p>${note}`,
    },
    { id: '3.locked', audience: 'only_paid', episode: 'https://a.example/secret.mp3', html: '<p>Notes</p>' },
  ];
  await runImport(site.platform, { path: substackExport(posts) });

  expect((await read('free')).articleBody).toMatch(/"#the-end".*"\/articles\/paid#at-what-it-costs"/);
  expect(await pageOf('paid')).toContain('id="at-what-it-costs"');
  const feed = String((await visitor.page('/feed.xml')).bytes);
  expect(feed).toMatch(/rel="enclosure"[^>]*free\.mp3/);
  expect(feed + (await pageOf('paid')) + (await pageOf('locked'))).not.toMatch(/secret(\.mp3| source)/i);
});

test.each([
  [
    'ghost',
    (bodies) => fileOf(ghostExport(bodies.map((html, n) => ({ html, uuid: `up${n}`, slug: `ghost-${n}` })))),
    '<blockquote class="kg-blockquote-alt">Said</blockquote>',
  ],
  [
    'substack',
    (bodies) => substackExport(bodies.map((html, n) => ({ html, id: `1${n}.substack-${n}` }))),
    '<div class="pullquote">Said</div>',
  ],
  [
    'csv',
    (bodies) => fileOf(['title,body,slug', ...bodies.map((html, n) => `Row,${html},csv-${n}`)].join('\n')),
    '<blockquote data-block=pull>Said</blockquote>',
  ],
])(
  'importing %s again upgrades what was flattened, unless it was edited here',
  async (name, exportOf, card) => {
    const run = (html) => runImport(site.platform, { path: exportOf([html, html]) });
    // What an earlier release stored, and how it noted that.
    await run('<blockquote>Said</blockquote>');
    await site.platform.db
      .updateTable('imported')
      .set({ fingerprint: 'earlier' })
      .where('stamp', '!=', '')
      .execute();
    const edited = (await read(`${name}-1`))._id;
    ok(await site.admin.patch(`/myArticles/${edited}`, { articleBody: '<p>Ours</p>', publisherName }));

    const { warnings } = await run(card);

    expect(warnings).toEqual([
      expect.stringContaining('edited here, so it keeps its text'),
      'Upgraded with what an earlier release left out: 1.',
    ]);
    expect((await read(`${name}-0`)).articleBody).toBe(
      '<blockquote data-block="pull"><p>Said</p></blockquote>',
    );
    expect((await read(edited)).articleBody).toBe('<p>Ours</p>');
  },
);
