import { expect, test, visit, holdRequests } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { editorIn, paste } from '../support/editor.ts';
import { storedBlocks as b } from '../support/every-block.ts';
const stand = (p) => p.route(/^https:\/\/(?!pictures)/, (r) => r.fulfill({ contentType: 'text/html', body: 'Framed' }));
test('snippets', async ({ site, open }) => {
  const page = await open(site.admin, '/write');
  const box = await editorIn(page);
  await page.keyboard.type('T\nwords');
  await page.keyboard.press('Shift+Home');
  await expect.poll(() => box.evaluate(({ editor }) => editor.state.selection.empty)).toBe(false);
  await paste(box, { text: 'https://vimeo.com/1' });
  await box.evaluate(({ editor }) => editor.commands.setTextSelection(6));
  for (const text of [
    '<blockquote class="bluesky-embed" data-bluesky-uri="at://did:plc:abc/app.bsky.feed.post/3k2"><p lang="en">A long post with very many words in it, more than thirty</p>&mdash; Desk</blockquote><script async src="https://embed.bsky.app/static/embed.js" charset="utf-8"></script>',
    '<div style="min-height:400px"><script type="text/javascript" defer src="https://datawrapper.dwcdn.net/aB3dE/embed.js" charset="utf-8"></script><noscript><img src="https://datawrapper.dwcdn.net/aB3dE/full.png" alt="" /></noscript></div>',
    '<iframe width="425" src="https://www.openstreetmap.org/export/embed.html?bbox=1%2C2%2C3%2C4&amp;layer=mapnik"></iframe><br/><small><a href="https://www.openstreetmap.org/#map=1/2/3">View Larger Map</a></small>',
    '<script src="https://gist.example.com/sample/1.js"></script>',
    '<blockquote class="twitter-tweet"><p>A long post with very many words in it, more than thirty</p>&mdash; Desk <a href="https://x.example.com/d/status/1">May 1</a></blockquote> <script async src="https://platform.example.com/widgets.js"></script>',
    '<iframe src="https://www.youtube.com/embed/aaaaaaaaaaa" title="YouTube video player"></iframe>\n<iframe src="https://www.youtube.com/embed/bbbbbbbbbbb"></iframe>',
    '<iframe src="javascript:alert(1)"></iframe>',
  ]) await paste(box, { text });
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page).toHaveURL(/article=/);
  console.log(ok(await site.admin.get('/myArticles'))[0].articleBody.replace(/<(figure|p)\b/g, '\n$&'));
});
test('states', async ({ site, open }) => {
  const articleBody = `<p>Words</p>${b.gallery}${b.embed}<figure data-block="embed"><a href="https://social.example.org/@a/1">P</a></figure>`;
  const id = await site.publish({ articleBody });
  const { path } = ok(await site.admin.get(`/approvedArticles/${id}`));
  const page = await open(site.visitor()); await stand(page);
  let letGo; const held = new Promise((r) => (letGo = r)); await page.route('**/assets/loader-*.js', (r) => held.then(() => r.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Play the video' }).dblclick();
  letGo();
  await expect(page.locator('iframe')).toHaveCount(1);

  await site.submit(await site.member(), { articleBody });
  const desk = await open(site.admin, '/dashboard/queue'); await stand(desk);
  await desk.getByRole('link', { name: 'Two', exact: true }).click();
  const box = desk.getByRole('dialog', { name: 'Gallery' });
  await expect(box).toContainText('2 of 2');
  await desk.keyboard.press('a'); await desk.keyboard.press('Escape');
  await expect(desk.getByRole('link', { name: 'Two', exact: true })).toBeFocused();
  await desk.getByRole('button', { name: 'Play the video' }).click();
  await expect(desk.frameLocator('iframe').getByText('Framed')).toBeVisible();
  await desk.getByRole('link', { name: 'Settings' }).click();
  await desk.getByLabel('Hosts for embeds').fill('social.example.org');
  await desk.getByRole('button', { name: 'Save settings' }).click();
  await expect(desk.getByText('Unsaved changes')).toBeHidden();
  await desk.getByRole('link', { name: /^Queue/ }).click();
  await desk.getByRole('button', { name: 'Show the post' }).click();
  await expect(desk.getByText('opened before social.example.org')).toBeVisible();
  console.log(desk.faults.splice(0));
});
