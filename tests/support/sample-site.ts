import { switchOnSecondFactor } from './authenticator.ts';
import { ok } from './client.ts';
import { buyPass, drawPicture, publisherName } from './newsroom.ts';
import { addConfirmedSubscriber } from './subscribers.ts';

/** Fills the site that is pinned for a release. Gives what only its readers were told. */
export async function fillSampleSite(site) {
  const { admin } = site;
  const author = await site.member('Sample Writer', 'writer@example.com');
  const reader = await site.member('Sample Reader', 'reader@example.com');
  const picture = ok(await author.upload(await drawPicture(90, 60).png().toBuffer())).data.display_url;
  ok(await admin.patch('/site/settings', { name: 'The Sample Post', timeZone: 'Europe/Warsaw' }));
  ok(await admin.put('/pages/about-us', { title: 'About', text: 'All of this is sample content.' }));

  const open = await site.publish({
    author,
    articleTitle: 'Ferry to Łódź',
    articleImage: picture,
    articleBody: '<p>The <strong>ferry</strong> is back. 東京 👩‍🚀</p>',
  });
  ok(await admin.patch(`/myArticles/${open}`, { publisherName, articleTitle: 'Ferry returns' }));
  ok(await admin.post(`/articles/${open}/corrections`, { text: 'It was Tuesday.' }));
  ok(await author.patch(`/myArticles/${open}`, { publisherName, articleTitle: 'A waiting edit' }));
  const premium = await site.publish({
    author,
    isPremium: true,
    articleTitle: 'Harbour accounts',
    articleDescription: 'The accounts were opened on Monday, and they end with a surplus.',
  });
  await site.submit(author, { articleTitle: 'Still pending' });
  const scheduled = await site.submit(author, { articleTitle: 'Far ahead' });
  ok(await admin.patch(`/approveArticles/${scheduled}`, { publishAt: '2200-01-01T00:00:00Z' }));
  ok(await author.put(`/drafts/${'d'.repeat(20)}`, { articleTitle: 'Half written' }));

  await buyPass(reader, '5days');
  // No call gives more than ten years, and the pin has to outlast that.
  for (let decade = 0; decade < 5; decade++)
    ok(await admin.post(`/users/${reader.id}/passes`, { length: 3650, unit: 'day' }));
  ok(await reader.put(`/savedArticles/${premium}`));
  ok(await reader.put(`/approvedArticles/${open}/myReview`, { rating: 4.5, text: 'A sample review.' }));
  const subscriber = { email: reader.email, frequency: 'weekly' };
  await addConfirmedSubscriber(site.platform.db, subscriber, site.clock.now());
  const { key } = await switchOnSecondFactor(site, author);
  await site.catchUp();
  return { writersAppKey: key };
}
