import { expect, test } from 'vitest';
import { ghostContent } from '#server/features/operations/import/ghost/ghost-content.ts';
import { fileOf, ghostExport, itemsIn } from '../support/import-files.ts';

const read = (content, options) => itemsIn(fileOf(content, 'ghost.json'), ghostContent, options);
const storyOf = async (post, tables) => (await read(ghostExport([post], tables))).at(-1);

test('a post keeps its authors and public tags in order, its cover and its UTC time', async () => {
  const content = ghostExport([{ feature_image: '__GHOST_URL__/content/images/a.jpg' }], {
    posts_meta: [
      { post_id: 'p0', feature_image_alt: 'A quay', feature_image_caption: '<b>Fish &amp; chips</b>' },
    ],
    users: [
      { id: 'u1', name: 'Second Sample' },
      { id: 'u2', name: 'First Sample', email: 'first@example.com' },
    ],
    posts_authors: [
      { post_id: 'p0', author_id: 'u1', sort_order: 1 },
      { post_id: 'p0', author_id: 'u2', sort_order: 0 },
    ],
    tags: [
      { id: 't1', name: 'Town' },
      { id: 't2', name: '#hidden', visibility: 'internal' },
    ],
    posts_tags: ['t1', 't2'].map((tag_id) => ({ post_id: 'p0', tag_id })),
  });
  expect(await read(content, { timeZone: 'Asia/Tokyo', oldSite: 'https://old.example/blog/' })).toMatchObject(
    [
      {
        state: 'live',
        date: new Date('2024-03-14T09:30Z'),
        authors: [{ name: 'First Sample', email: 'first@example.com' }, { name: 'Second Sample' }],
        tags: ['Town'],
        cover: {
          address: 'https://old.example/blog/content/images/a.jpg',
          alt: 'A quay',
          caption: 'Fish & chips',
        },
        oldAddresses: ['https://old.example/blog/sample-0/'],
      },
    ],
  );
});

test.each([
  [{ visibility: 'paid' }, 'live', true, 0],
  [{ visibility: 'tiers' }, 'live', true, 0],
  [{ visibility: 'members' }, 'live', true, 1],
  [{ visibility: 'label:staff' }, 'draft', true, 1],
  [{ status: 'scheduled' }, 'scheduled', false, 0],
  [{ status: 'sent' }, 'draft', false, 1],
  [{ status: 'archived' }, 'draft', false, 1],
  [{ html: null, plaintext: 'Words' }, 'draft', false, 1],
  [{ html: null, markdown: 'Words' }, 'draft', false, 1],
])('a post with %j is %s (premium: %s, warnings: %i)', async (post, state, isPremium, warnings) => {
  expect(await storyOf(post)).toMatchObject({ state, isPremium, warnings: { length: warnings } });
});

test('a scheduled email and the posts of a private site are drafts', async () => {
  const email = await storyOf({ status: 'scheduled' }, { posts_meta: [{ post_id: 'p0', email_only: 1 }] });
  const behindPassword = await storyOf({}, { settings: [{ key: 'is_private', value: 'true' }] });
  expect([email.state, behindPassword.state]).toEqual(['draft', 'draft']);
});

test('a locked post’s paywall card becomes the cut', async () => {
  const paid = `<!--kg-gated-block:begin nonMember:false memberSegment:"status:-free" --><p>Paid</p><!--kg-gated-block:end-->`;
  const html = `<p>All</p>${paid}<!--members-only--><p>Rest</p>${paid}`;
  expect((await storyOf({ html, visibility: 'paid' })).html).toBe(
    '<p>All</p><hr data-cut><p>Rest</p><p>Paid</p>',
  );
  expect((await storyOf({ html })).html).not.toContain('data-cut');
});

test('a block for members stays only behind the paywall', async () => {
  const html = `<p>All</p><!--kg-gated-block:begin nonMember:false memberSegment:"status:-free" --><p>Paid</p><!--kg-gated-block:end-->`;
  expect(await storyOf({ html })).toMatchObject({ html: '<p>All</p>', dropped: [{ detail: 'Paid' }] });
  expect((await storyOf({ html, visibility: 'paid' })).html).toBe('<p>All</p><p>Paid</p>');
});

test('a post of Ghost 0.x has its cover, its time in milliseconds and its dated address', async () => {
  const settings = [
    { key: 'permalinks', value: '/:year/:month/:day/:slug/' },
    { key: 'activeTimezone', value: 'Asia/Tokyo' },
  ];
  const post = {
    id: 1,
    slug: ' sample-0 ',
    image: '/content/images/a.jpg',
    published_at: Date.UTC(2016, 2, 14, 20),
  };
  expect(await storyOf(post, { settings })).toMatchObject({
    cover: { address: '/content/images/a.jpg' },
    date: new Date('2016-03-14T20:00Z'),
    oldAddresses: ['/sample-0/', '/2016/03/15/sample-0/'],
  });
  expect((await storyOf({ ...post, page: 1 }, { settings })).oldAddresses).toEqual(['/sample-0/']);
});

test('what Ghost keeps outside the HTML arrives, or is named', async () => {
  const children = [
    { type: 'paragraph', children: [] },
    { type: 'email', html: '<p>Dear {first_name}</p>' },
    { type: 'email-cta', html: '', buttonText: 'Upgrade' },
    { type: 'html', html: '<b>Coupon</b>', visibility: { showOnWeb: false } },
    {
      type: 'call-to-action',
      textValue: 'Reply',
      visibility: { web: { nonMember: false, memberSegment: '' } },
    },
    { type: 'html', html: 'Shown', visibility: { web: { nonMember: true, memberSegment: '' } } },
  ];
  const post = {
    feature_image: '/a.jpg',
    codeinjection_foot: '<script src="/chart.js"></script>',
    canonical_url: 'https://first.example/a',
    lexical: JSON.stringify({ root: { children } }),
  };
  const meta = {
    post_id: 'p0',
    og_title: 'Shared',
    twitter_title: 'Tweeted',
    og_image: '/a.jpg',
    twitter_image: '/b.jpg',
    feature_image_caption: 'By <a href="https://a.example/">the desk</a>',
  };
  const story = await storyOf(post, { posts_meta: [meta] });
  expect(story).toMatchObject({ searchTitle: 'Shared', cover: { caption: 'By the desk' } });
  expect(story.dropped.map(({ detail }) => detail)).toEqual([
    ...['Tweeted', '/b.jpg', 'By the desk', post.codeinjection_foot, post.canonical_url],
    ...['Dear {first_name}', 'Upgrade', 'Coupon', 'Reply'],
  ]);

  const cards = [
    ['hr', {}],
    ['email', { html: 'Hello' }],
  ];
  expect(await storyOf({ mobiledoc: JSON.stringify({ cards }), og_description: 'Of Ghost 2' })).toMatchObject(
    {
      searchDescription: 'Of Ghost 2',
      dropped: [{ detail: 'Hello' }],
    },
  );
});

test('a post that cannot be read is reported with its place, and the rest are read', async () => {
  const posts = [
    { html: null, lexical: '{"root":{"children":[{"text":"Words"}]}}' },
    { html: null, mobiledoc: '{"sections":[[1,"p",[[0,[],0,"Words"]]]]}' },
    { html: 7 },
    { published_at: 'soon' },
    { html: null, lexical: '{"root":{"children":[]}}', status: 'draft' },
  ];
  const items = await read(ghostExport(posts));
  expect(items.map(({ kind, warnings }) => [kind, ...warnings].join(' '))).toEqual([
    expect.stringMatching(/^skipped .*only in Lexical/),
    expect.stringMatching(/^skipped .*only in Mobiledoc/),
    expect.stringMatching(/^skipped .*"html" cannot be read/),
    expect.stringMatching(/^skipped .*"soon" is not a date/),
    'article',
  ]);
  expect(items[2].place).toBe('ghost.json, post 3 ("Sample 2")');
});

test('a file that is not whole JSON is refused with its cause', async () => {
  const content = ghostExport([{}, {}]);
  await expect(read(content.slice(0, -40))).rejects.toThrow('ghost.json is cut short');
  await expect(read(content.replace('},{', '}{'))).rejects.toThrow('ghost.json is not valid JSON');
  await expect(read(`{"db":[{"data":${'['.repeat(1000)}`)).rejects.toThrow('nested more deeply');
});
