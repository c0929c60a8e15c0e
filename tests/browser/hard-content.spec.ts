import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { desktop, findOverflow, phone, resize } from '../support/layout.ts';
import { firstOf } from '../support/matrix.ts';
import { drawPicture } from '../support/newsroom.ts';

const tablet = { width: 800, height: 900 };
const longWord = 'Donaudampfschifffahrt'.repeat(15).slice(0, 300);
const headlines = [
  'يعاد افتتاح جسر الميناء بعد ثلاث سنوات من أعمال الترميم',
  '港の旋回橋が三年ぶりに開通し、朝から多くの市民が渡り初めを楽しんだ',
  '⛴️🌊👩‍👩‍👧‍👦🎉'.repeat(8),
  'The harbour board meets again to weigh the bridge, the ferry and the wall '.repeat(5).slice(0, 300),
  longWord,
];

test(
  'long, unbroken, Arabic, Japanese and emoji text, and missing or tall pictures, break no layout',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const name = longWord.slice(0, 100);
    const author = await site.member(name);
    ok(await site.admin.post('/publishers', { publisherName: name, publisherImage: '/api/avatars/D' }));
    const tall = ok(await author.upload(await drawPicture(400, 4000).jpeg().toBuffer())).data.display_url;
    const missing = 'https://pictures.example.com/missing.jpg';
    const articles = headlines.map((articleTitle, index) => ({
      articleTitle,
      articleDescription: `${articleTitle}\n${articleTitle}`,
      articleImage: index % 2 ? missing : tall,
      publisherName: name,
    }));
    const paths = [];
    for (const article of articles)
      paths.push(`/articlesDetails/${await site.publish({ author, ...article })}`);
    await site.submit(author, articles.at(-1));

    async function check(page, where) {
      for (const viewport of [desktop, tablet, phone]) {
        await resize(page, viewport);
        expect.soft(await findOverflow(page), `${where} at ${viewport.width} px`).toEqual([]);
        const heights = await page
          .locator('img')
          .evaluateAll((all) => all.map((image) => image.offsetHeight));
        expect.soft(Math.max(...heights), `the tallest picture of ${where}`).toBeLessThan(viewport.height);
      }
    }

    async function tour(client, stops) {
      const page = await open(client);
      await page.route(missing, (route) => route.fulfill({ status: 404 }));
      for (const path of stops) {
        await visit(page, path);
        await expect(page.getByRole('main')).toContainText(name);
        await check(page, path);
      }
      return page;
    }

    const writer = await tour(author, [
      '/',
      '/allArticles',
      `/readers/${author.id}`,
      ...firstOf(paths.toReversed()),
      '/myArticles',
    ]);
    await visit(writer, paths[0]);
    await check(writer, 'the Arabic article');
    const arabic = writer.getByRole('heading', { level: 1 });
    await expect(arabic).toHaveCSS('direction', 'rtl');
    const { lineHeight, fontSize } = await arabic.evaluate((heading) => {
      const { lineHeight, fontSize } = getComputedStyle(heading);
      return { lineHeight, fontSize };
    });
    expect(parseFloat(lineHeight) / parseFloat(fontSize), 'room between Arabic lines').toBeGreaterThan(1.3);

    const editor = await tour(site.admin, [
      '/dashboard/analytics',
      '/dashboard/allUsers',
      '/dashboard/addPublisher',
      '/dashboard/allArticles?limit=6',
    ]);
    await editor.getByRole('button', { name: 'Read', exact: true }).first().click();
    await expect(editor.getByRole('dialog').getByRole('button', { name: 'Approve' })).toBeVisible();
    await check(editor, 'the reading dialog');
  },
);
