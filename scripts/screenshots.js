// Remakes the README's pictures from the sample newspaper. Needs a current build.
import sharp from 'sharp';
import { demoAccounts, demoPassword } from '#demo/accounts.ts';
import { startDemo } from '../tests/support/demo-site.ts';
import { makePaper, threePapers } from '../tests/support/three-papers.ts';
import { launchChromium } from './tools/launch-chromium.js';

const site = await startDemo();
const browser = await launchChromium();
try {
  const [visitor, staff] = await Promise.all(
    [1, 2].map(() => browser.newPage({ baseURL: site.url, reducedMotion: 'reduce' })),
  );
  const capture = async (page, name, path, height = 1000) => {
    await page.setViewportSize({ width: 1360, height });
    await page.goto(path, { waitUntil: 'networkidle' });
    await sharp(await page.screenshot())
      .webp({ quality: 80 })
      .toFile(`docs/pictures/${name}.webp`);
  };

  const admin = site.visitor();
  const data = { email: demoAccounts.admin.email, password: demoPassword };
  await admin.post('/auth/sign-in/email', data);
  await staff.request.post('/api/auth/sign-in/email', { data });

  const [, secondLead] = (await admin.get('/featuredArticles')).body;
  await capture(visitor, 'article', `/articlesDetails/${secondLead._id}`);
  await capture(staff, 'dashboard', '/dashboard/allArticles?limit=6');
  for (const design of Object.keys(threePapers)) {
    await makePaper(admin, design);
    await capture(visitor, design, '/', 1900);
  }
} finally {
  await browser.close();
  await site.stop();
}
