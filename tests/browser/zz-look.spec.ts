import { test } from '../support/browser.ts';
import { editorIn } from '../support/editor.ts';
import { storedBlocks as b } from '../support/every-block.ts';
import { remotePicture, publisherName } from '../support/newsroom.ts';
const out = '/tmp/blocks-look/';
test('look', async ({ site, open }) => {
  const pic = (w) =>
    `<figure data-width="${w}"><img src="${remotePicture}" alt="x"><figcaption>ميناء caption</figcaption></figure>`;
  const id = await site.publish({
    articleImage: '',
    articleBody: `<p>ميناء المدينة مفتوح اليوم</p>${pic('wide')}<p>ميناء</p>${pic('full')}${b.direction}${b.listStyle}`,
  });
  const page = await open(site.visitor(), '/articlesDetails/' + id, {
    viewport: { width: 1360, height: 2600 },
  });
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: out + 'rtl.png' });
  const reader = await site.member();
  const own = await site.publish({
    author: reader,
    articleBody: '<p>Text</p><p><a href="https://example.com/vote">Vote</a></p><p>In figures</p>',
  });
  await reader.patch(`/myArticles/${own}`, {
    publisherName,
    articleBody: `<p>Text</p>${b.button}<aside data-block="facts"><p>In figures</p></aside>${b.relatedStory}${b.footnotes}`,
  });
  const desk = await open(site.admin, '/dashboard/queue', { viewport: { width: 1360, height: 1300 } });
  await desk.waitForLoadState('networkidle');
  await desk.screenshot({ path: out + 'desk.png' });
});
