import { expect, pictureFile, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { editorIn } from '../support/editor.ts';
import { phone } from '../support/layout.ts';
import { drawPicture } from '../support/newsroom.ts';

test(
  'a picture is uploaded, described and given a focal point, and is reused with its credit',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const page = await open(site.admin, '/dashboard/media');
    const dialog = page.getByRole('dialog');
    await page.getByLabel('Upload').setInputFiles(await pictureFile(300, 400));
    await dialog.getByLabel('Caption').fill('The quay at dawn');
    await dialog.getByLabel('Credit').fill('Picture Desk');
    await page.reload();
    await page.getByRole('main').getByRole('listitem').getByRole('button').click();
    await expect(dialog.getByLabel('Credit')).toHaveValue('Picture Desk');
    const { x, y, width, height } = await dialog.locator('img').first().boundingBox();
    await page.mouse.click(x + width / 5, y + height / 4);
    await page.keyboard.press('ArrowDown');
    await expect(dialog.locator('figure img').first()).toHaveCSS('object-position', '20% 30%');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();

    await visit(page, '/write');
    const text = await editorIn(page);
    const quay = dialog.getByRole('button', { name: /The quay at dawn/ });
    await page.getByRole('button', { name: 'From the library' }).click();
    await dialog.getByRole('searchbox').fill('picture desk');
    await quay.click();
    await expect(page.getByLabel('Credit', { exact: true })).toHaveValue('Picture Desk');
    await page.getByRole('button', { name: 'Focal point' }).click();
    await dialog.getByRole('button', { name: 'Reset' }).click();
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
    expect(ok(await site.admin.get('/media'))).toMatchObject([{ focus: null }]);

    await text.click();
    await page.keyboard.type('/library\n');
    await quay.click();
    await expect(page.getByLabel('Picture credit')).toHaveValue('Picture Desk');
    await page.keyboard.type('/gallery from\n');
    await quay.click();
    await dialog.getByRole('button', { name: 'Add 1 picture' }).click();
    await page.getByRole('button', { name: 'Edit pictures' }).click();
    await expect(page.getByRole('group', { name: 'Picture 1' }).getByLabel('Picture credit')).toHaveValue(
      'Picture Desk',
    );
  },
);

test(
  'a tall picture keeps its width and a panorama its height, and neither wrecks a story’s head',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const upload = async (...size) =>
      ok(
        await site.admin.upload(
          await drawPicture(...size)
            .png()
            .toBuffer(),
        ),
      ).data.display_url;
    const [tall, wide] = [await upload(800, 4200), await upload(3000, 300)];
    const articleBody = `<p>Words</p><figure><img src="${tall}" alt="Chart"></figure><figure><img src="${wide}" alt="Coast"></figure>`;
    const id = await site.publish({ articleImage: tall, imageAlt: 'Cover', articleBody });
    const page = await open(site.visitor(), `/articlesDetails/${id}`, { javaScriptEnabled: false });
    const boxOf = (alt) => page.getByAltText(alt, { exact: true }).boundingBox();
    await page.setViewportSize({ width: 1360, height: 900 });
    expect(await boxOf('Chart')).toMatchObject({ width: 800, height: 4200 });
    expect((await boxOf('Cover')).height).toBeLessThan(450);
    await page.setViewportSize(phone);
    expect(await boxOf('Coast')).toMatchObject({ height: 300 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.width);
    await page.getByLabel('See the whole picture').check();
    expect((await boxOf('Coast')).width).toBeLessThan(phone.width);
  },
);
