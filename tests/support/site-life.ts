import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { stopAddress } from '#server/features/audience/delivery/stopped-addresses.ts';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from './client.ts';
import { fileForm, fileBlock, uploadFile } from './files.ts';
import { buySeats, linkOf } from './groups.ts';
import { buyPass, drawPicture, publisherName } from './newsroom.ts';
import { shareRevenue } from './statements.ts';
import { addConfirmedSubscriber } from './subscribers.ts';
import { subscribe } from './subscriptions.ts';

const awkward = ['Łódź', '東京の港', '👩‍🚀', '"\\', "'; --", '<b>&amp;', '\u2028', '$1 ?', 'عنوان'];
const words = fc
  .array(fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'grapheme', maxLength: 6 })), {
    maxLength: 3,
  })
  .map((parts) => ['Harbour', ...parts, 'news'].join(' '));

/** What can become of a submitted article. Each takes `{ site, admin, author, reader, id, text }`. */
const fates = {
  async pending({ admin, author, id, text }) {
    const margin = `/stories/article/${id}/marginComments`;
    const { insertedId } = ok(await admin.post(margin, { text, anchor: { quote: 'tide', before: 'The ' } }));
    ok(await author.post(`/marginComments/${insertedId}/replies`, { text }));
    ok(await author.patch(margin, { anchors: [{ _id: insertedId, anchor: { quote: 'ebb' } }] }));
    ok(await author.patch(`/marginComments/${insertedId}`, { isResolved: true }));
  },
  declined: async ({ admin, id, text }) =>
    ok(await admin.patch(`/declineArticles/${id}`, { declineReason: text })),
  scheduled: async ({ admin, id }) =>
    ok(
      await admin.patch(`/approveArticles/${id}`, { publishAt: new Date(Date.now() + 864e5).toISOString() }),
    ),
  async binned({ admin, author, id }) {
    ok(await admin.patch(`/approveArticles/${id}`));
    ok(await author.delete(`/myArticles/${id}`));
  },
  async unpublished({ admin, id }) {
    ok(await admin.patch(`/approveArticles/${id}`));
    ok(await admin.patch(`/unpublishArticles/${id}`));
  },
  async retitled({ admin, id, text }) {
    ok(await admin.patch(`/approveArticles/${id}`));
    ok(await admin.patch(`/myArticles/${id}`, { publisherName, articleTitle: `Again: ${text}` }));
    ok(await admin.post(`/articles/${id}/corrections`, { text }));
    ok(await admin.put(`/articles/${id}/coverage`, { isRunning: true }));
    const update = ok(
      await admin.post(`/approvedArticles/${id}/updates`, { headline: text, body: '<p>Calm.</p>' }),
    );
    ok(await admin.put(`/updates/${update.insertedId}/pin`, { isPinned: true }));
    ok(await admin.put(`/featuredArticles/${id}`));
  },
  async premiumWithWaitingEdit({ admin, author, id, text }) {
    ok(await admin.patch(`/approveArticles/${id}`));
    ok(await admin.patch(`/makePremium/${id}`));
    ok(await author.patch(`/myArticles/${id}`, { publisherName, articleDescription: `Later: ${text}` }));
    ok(await author.post(`/articles/${id}/notes`, { text }));
  },
  async wellRead({ admin, reader, id, text }) {
    ok(await admin.patch(`/approveArticles/${id}`));
    ok(await reader.patch(`/approvedArticles/${id}/view`));
    ok(await reader.put(`/savedArticles/${id}`));
    ok(await reader.put(`/approvedArticles/${id}/myReview`, { rating: 3.5, text }));
    ok(await reader.post(`/approvedArticles/${id}/shares`, { channel: 'link' }));
    ok(await admin.patch(`/articles/${id}/switches`, { comments: 'on' }));
    const { _id } = ok(await admin.post(`/approvedArticles/${id}/comments`, { text }));
    ok(await admin.put(`/comments/${_id}/like`, { isLiked: true }));
    ok(await reader.put(`/comments/${_id}/report`, { reason: 'untrue', note: text }));
    ok(await admin.post(`/commenters/${reader.id}/measures`, { kind: 'warned', reason: text }));
  },
};

const article = fc.record({ title: words, text: words, isHtml: fc.boolean(), hasUpload: fc.boolean() });
const fateNames = Object.keys(fates);

/** A stretch in a paper's life, in which every fate comes up once. */
export const siteLife = fc.record({
  name: words,
  order: fc.shuffledSubarray(fateNames, { minLength: fateNames.length }),
  articles: fc.array(article, { minLength: fateNames.length, maxLength: fateNames.length }),
  pictureWidth: fc.integer({ min: 100, max: 450 }),
  price: fc.integer({ min: 1, max: 90 }),
});

export async function live(site, { name, order, articles, pictureWidth, price }) {
  const { admin } = site;
  const [author, reader] = [await site.member(name), await site.member()];
  const upload = ok(await author.upload(await drawPicture(pictureWidth, 80).png().toBuffer())).data
    .display_url;
  const tag = ok(await admin.post('/tags', { label: `Quay ${randomBytes(3).toString('hex')}` })).insertedId;
  const plan = {
    value: '10days',
    label: name,
    tier: 'Gold',
    length: 10,
    unit: 'day',
    features: [name],
    button: 'Buy',
  };
  const plans = [
    { ...plan, price },
    { ...plan, value: 'monthly', price, renews: 'month' },
  ];
  ok(await admin.put('/plans', { currency: 'eur', plans }));
  ok(await admin.patch('/site/settings', { name, logo: upload, timeZone: 'Europe/Warsaw' }));
  const look = {
    icon: 'https://a.example/i.png',
    typePairing: 'bold',
    ownAccent: '#d0021b',
    ownCss: 'h2 { color: red }',
  };
  ok(await admin.patch('/site/look', look));
  ok(await admin.put('/pages/about-us', { title: 'About', text: name }));
  const link = { label: 'About', to: '/pages/about-us' };
  ok(
    await admin.patch('/site/menus', {
      sections: ['travel'],
      bar: [link],
      header: [link],
      footer: [{ heading: 'Us', links: [link] }],
    }),
  );
  ok(await admin.post('/redirects', { from: `/old-${randomBytes(4).toString('hex')}`, to: link.to }));
  const stop = { email: `gone-${randomBytes(4).toString('hex')}@example.com`, detail: '550 No such user' };
  await stopAddress(site.platform.db, { ...stop, reason: 'bounced' }, site.clock.now());
  const sponsor = { name: 'Bakery', image: upload, url: 'https://shop.example', places: ['section'] };
  ok(
    await admin.post('/editions', {
      subject: name,
      body: `<p>Hello</p><img src="${upload}">`,
      startFrom: 'new',
    }),
  );
  ok(await admin.post('/sponsors', { ...sponsor, firstDay: '2020-01-01', lastDay: '2099-01-01' }));
  ok(
    await author.put(`/drafts/${randomBytes(12).toString('hex')}`, {
      articleTitle: name,
      articleBody: '<p>So far</p>',
    }),
  );
  ok(await reader.put('/myFeedback', { rating: 5, title: 'Good', text: name }));
  ok(await admin.put('/lettersPage', { state: 'open' }));
  const toEditor = { title: 'The quay', text: name, signature: 'A reader', place: 'Quayside' };
  const letterId = ok(await reader.post('/letters', toEditor)).insertedId;
  ok(await admin.put(`/deskLetters/${letterId}`, { ...toEditor, text: 'Shorter.', reply: 'Noted.' }));
  ok(await admin.put(`/deskLetters/${letterId}/status`, { status: 'published' }));
  await buyPass(reader);
  await subscribe(author);
  ok(await admin.post('/offers', { code: `CODE${randomBytes(4).toString('hex')}`, percentOff: 10 }));
  ok(await admin.post('/institutions', { name, domain: `${tag}.example.edu`, networks: ['192.0.2.0/24'] }));
  ok(await admin.put('/groupPlans', { plans: ['monthly'] }));
  ok(await reader.put(`/invitations/${await linkOf(await buySeats(await site.member(), 2))}`));
  const letter = { name: `Letter ${tag}`, welcomeText: 'Hello', takesImports: true };
  const list = ok(await admin.post('/mailLists', letter)).insertedId;
  const addresses = fileForm(`email\nstays@${tag}.example\nleaves@${tag}.example\n`, 'list.csv');
  ok(await admin.patch(`/mailLists/${list}/subscribers?consent=A+form`, addresses));
  ok(await admin.delete(`/subscribers/${ok(await admin.get('/subscribers?search=leaves@'))[0]._id}`));
  await addConfirmedSubscriber(
    site.platform.db,
    { email: reader.email, frequency: 'daily' },
    site.clock.now(),
  );

  for (const [index, { title, text, isHtml, hasUpload }] of articles.entries()) {
    const id = await site.submit(author, {
      articleTitle: title,
      articleDescription: text,
      articleTags: ['news', tag],
      ...(index % 2 === 0 && {
        bylines: [{ userId: author.id }, { name: 'Łódź Correspondent' }, { userId: reader.id }],
      }),
      ...(isHtml && { articleBody: `<p>${text}</p><figure><img src="${upload}" alt="Quay"></figure>` }),
      ...(hasUpload && { articleImage: upload }),
    });
    await fates[order[index]]({ admin, author, reader, id, text });
  }
  await readPremium(site, reader);
  const [guest] = ok(await admin.get('/guests'));
  ok(await admin.patch(`/guests/${guest._id}`, { photoURL: upload, jobTitle: 'Columnist', biography: name }));
  ok(await author.patch('/me', { name: author.name, photoURL: null, biography: name }));
  await arrangeFronts(site, { name, tag, upload });
  await shareRevenue(site, author);
  await importOldSite(site);
  await site.catchUp();
  const tall = ok(await admin.upload(await drawPicture(8, 16_500).png().toBuffer(), 'chart.png')).data;
  const kept = ok(await admin.put('/media', { url: tall.display_url }));
  ok(await admin.patch(`/media/${kept._id}`, { caption: name, credit: '', focus: { x: 0, y: 30 } }));
  return { author, reader, upload };
}

/** A public front that a design once replaced, a scheduled one and a section's draft. */
async function arrangeFronts({ admin, publisherId }, { name, tag, upload }) {
  const [{ _id: articleId }] = ok(await admin.get('/approvedArticles'));
  const choices = [{ articleId, headline: name, picture: upload }];
  const fill = { from: 'publisher', value: publisherId };
  const blocks = [{ kind: 'stories', articleIds: [articleId], choices, fill }];
  ok(await admin.put('/front', { blocks }));
  ok(await admin.put('/site/design', { design: 'daily' }));
  ok(await admin.put('/site/design', { design: ok(await admin.get('/site/designs')).designs[3]._id }));
  ok(await admin.put('/front/draft', { blocks: [...blocks, { kind: 'text', text: name }] }));
  const publishAt = new Date(Date.now() + 864e5).toISOString();
  ok(await admin.put('/front/publication', { publishAt, overwrite: true }));
  ok(await admin.put(`/front/draft?section=${tag}`, { blocks }));
}

/** A paid read and a free one. */
async function readPremium(site, payer) {
  const id = await site.publish({ isPremium: true, articleBody: fileBlock(await uploadFile(site.admin)) });
  ok(await payer.patch(`/approvedArticles/${id}/view`));
  ok(await site.admin.patch('/site/settings', { freeArticles: 1 }));
  ok(await (await site.member()).post(`/approvedArticles/${id}/freeRead`));
}

/** Only an import makes payers to adopt, redirects, pages with markup, and articles without a cover. */
async function importOldSite(site) {
  const item = (type, status) => {
    const name = `old-${randomBytes(4).toString('hex')}`;
    return `<item><title>Old ${type}</title><link>https://old.example/2019/${name}/</link><guid>${name}</guid>
      <content:encoded><![CDATA[<p>From the <b>archive</b></p>]]></content:encoded><dc:creator>desk</dc:creator>
      <wp:post_id>${parseInt(name.slice(4), 16)}</wp:post_id><wp:post_date_gmt>2019-05-04 10:00:00</wp:post_date_gmt>
      <wp:post_name>${name}</wp:post_name><wp:status>${status}</wp:status><wp:post_type>${type}</wp:post_type></item>`;
  };
  const path = join(site.folder, 'old.xml');
  writeFileSync(
    path,
    `<?xml version="1.0"?><rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"
      xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <channel><title>Old</title><link>https://old.example</link><wp:wxr_version>1.2</wp:wxr_version>
      ${item('post', 'publish')}${item('post', 'draft')}${item('page', 'publish')}${item('page', 'draft')}</channel></rss>`,
  );
  await runImport(site.platform, { path });
  const [members, name] = [join(site.folder, 'members.csv'), randomBytes(4).toString('hex')];
  writeFileSync(members, `email,stripe_customer_id\nPayer${name}@old.example,cus_${name}`);
  await runImport(site.platform, { path: members });
}
