import { readFile } from 'node:fs/promises';
import { expect, hydrated, seePopup, test } from '../support/browser.ts';
import { goodCard } from '../support/newsroom.ts';

test(
  'a reader from another site buys at a paywall, and the desk sees it and downloads it',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const id = await site.publish({ articleTitle: '=Tides', isPremium: true });
    const reader = await open(await site.member());
    await reader.goto(`/articlesDetails/${id}`, { referer: 'http://www.search.example/find?q=tides' });
    await hydrated(reader);
    await expect(reader.getByText('1 view', { exact: true })).toBeVisible();
    await reader.getByRole('region', { name: 'Keep reading with a pass' }).getByRole('link').last().click();
    await reader.getByLabel('Card number').fill(goodCard);
    await reader.getByRole('button', { name: 'Pay Now' }).click();
    await seePopup(reader, 'Thank you for subscription');
    await reader.getByRole('link', { name: 'Back to the Article' }).click();
    await expect(reader.getByText('2 views', { exact: true })).toBeVisible();
    await site.catchUp();

    const desk = await open(site.admin, '/dashboard/readership');
    const section = (name) => desk.getByRole('region', { name });
    await expect(desk.getByRole('definition')).toHaveText(['2', '1', '1', '1', '$35']);
    await expect(desk.locator('.recharts-surface')).toHaveCount(2);
    await expect(section('Referrers').getByRole('listitem')).toHaveText('search.example1');
    await expect(section('What sold passes')).toContainText('=Tides');
    await expect(section('Publishers')).toContainText('100.0%$35');

    const download = desk.waitForEvent('download');
    await desk.getByRole('link', { name: 'Download CSV of articles' }).click();
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(/"'=Tides".*,2,1,1,1\r\n$/);

    await desk.getByLabel('From').fill('2099-01-01');
    await desk.getByRole('button', { name: 'Show' }).click();
    await expect(desk.getByRole('main')).toContainText('From must not be later than To');
    await expect(desk.getByLabel('From')).toHaveValue('2099-01-01');
    await desk.getByLabel('To', { exact: true }).fill('2099-01-31');
    await desk.getByRole('button', { name: 'Show' }).click();
    await expect(desk.getByText('Nothing was counted on these days.')).toBeVisible();
  },
);
