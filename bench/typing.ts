import { anchorAt } from '#contract/anchors/find-passage.ts';
import { asLines } from '#contract/plain-text.ts';
import { ok } from '../tests/support/client.ts';
// Types into the story editor at the length limit, and prints how long a keystroke takes.
import { cpus } from 'node:os';
import { limits } from '#contract/limits.ts';
import { launchChromium } from '../scripts/tools/launch-chromium.js';
import { startNewsroom } from '../tests/support/newsroom.ts';

const typed = 'The ferry left the north quay at dawn, and was back by noon. '.repeat(5);
const sentence =
  'The <strong>harbour board</strong> met to hear <a href="/">the report</a> on the <em>swing bridge</em>. ';
const section = `<h2>The bridge</h2>${`<p>${sentence.repeat(6).trim()}</p>`.repeat(5)}`;
const sectionLength = section.replace(/<\/(p|h2)>/g, '\n\n').replace(/<[^>]*>/g, '').length;
const sections = Math.floor((limits.text - typed.length) / sectionLength);

/** From the key going down until the frame that shows it has been drawn. */
function timeKeystrokes() {
  globalThis.keystrokes = [];
  addEventListener(
    'keydown',
    ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => globalThis.keystrokes.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    },
    true,
  );
}

/** Spreads margin comments evenly over an article. */
async function comment(writer, id, count) {
  const text = asLines(ok(await writer.get(`/articles/${id}`)).articleDescription);
  const quote = 'met to hear the report on the swing bridge';
  for (let made = 0; made < count; made++) {
    const from = text.indexOf(quote, (made * text.length) / count);
    const anchor = anchorAt(text, { from, to: from + quote.length });
    ok(await writer.post(`/stories/article/${id}/marginComments`, { text: 'Which report is this?', anchor }));
  }
}

async function measure(site, browser, articleBody, comments = 0) {
  const writer = await site.staff('editor');
  const id = await site.publish({ author: writer, articleBody });
  await comment(writer, id, comments);
  const context = await browser.newContext({ baseURL: site.url });
  await context.addCookies([...writer.cookies].map(([name, value]) => ({ url: site.url, name, value })));
  const page = await context.newPage();
  await page.goto(`/write?article=${id}`);
  const paragraphs = page.locator('[contenteditable=true] > p');
  await paragraphs.first().waitFor();
  if (comments > 0)
    await page
      .locator('[data-card]')
      .nth(comments - 1)
      .waitFor();
  await paragraphs.nth(Math.floor((await paragraphs.count()) / 2)).click();
  await page.evaluate(timeKeystrokes);
  await page.keyboard.type(typed, { delay: 60 });
  await page.waitForFunction((count) => globalThis.keystrokes.length === count, typed.length);
  const times = (await page.evaluate(() => globalThis.keystrokes)).sort((a, b) => a - b);
  await context.close();
  const at = (share) => `${times[Math.ceil(times.length * share) - 1].toFixed(1)} ms`;
  return `median ${at(0.5)}, p95 ${at(0.95)}, slowest ${at(1)}`;
}

const site = await startNewsroom();
const browser = await launchChromium();
try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} cores, ${typed.length} keystrokes each`);
  for (const count of [1, sections]) {
    const length = (count * sectionLength).toLocaleString('en');
    console.log(`${length} characters: ${await measure(site, browser, section.repeat(count))}`);
  }
  console.log(`with 100 margin comments: ${await measure(site, browser, section.repeat(sections), 100)}`);
} finally {
  await browser.close();
  await site.stop();
}
