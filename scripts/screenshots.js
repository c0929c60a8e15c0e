// Remakes the README's pictures from the sample newspaper. Needs a current build.
import sharp from 'sharp';
import { demoAccounts, demoPassword } from '#demo/accounts.ts';
import { prepareDemo } from '#demo/prepare-demo.ts';
import { startSite } from '../tests/support/site.ts';
import { launchChromium } from './tools/launch-chromium.js';

const site = await startSite({
  isDemo: true,
  before: (platform) => prepareDemo(platform, undefined, console.log),
});
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 1360, height: 1000 },
    reducedMotion: 'reduce',
  });
  const capture = async (name, path) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    await sharp(await page.screenshot())
      .webp({ quality: 85 })
      .toFile(`docs/pictures/${name}.webp`);
  };

  const [, secondLead] = (await site.visitor().get('/featuredArticles')).body;
  await capture('front-page', '/');
  await capture('article', `/articlesDetails/${secondLead._id}`);
  const data = { email: demoAccounts.admin.email, password: demoPassword };
  await page.request.post('/api/auth/sign-in/email', { data });
  await capture('dashboard', '/dashboard/allArticles?limit=6');
} finally {
  await browser.close();
  await site.stop();
}
