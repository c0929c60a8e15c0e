import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { afterAll, expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { hostileHtml } from '../support/hostile-html.ts';

const smtp = await startSmtp();
afterAll(smtp.stop);
const site = await newsroomForFile({ env: smtp.env });
const writer = await site.member();
await site.catchUp();
const [, token] = /token=([\w-]+)/.exec(smtp.lettersTo(writer.email)[0].text);
ok(await writer.post('/auth/verify-email', { token }));

/** The tags and attribute names of the letter that tells the writer why these words were declined. */
async function markupOfLetterAbout(words) {
  const id = await site.submit(writer, { articleTitle: words.slice(0, 300), articleBody: words });
  ok(await site.admin.patch(`/declineArticles/${id}`, { declineReason: words }));
  smtp.letters.length = 0;
  site.clock.advance(day / 12);
  await site.catchUp();
  const [{ html }] = smtp.lettersTo(writer.email);
  expect(html).toContain('Words');
  const markup = [];
  new Parser({ onopentag: (tag, attributes) => markup.push([tag, ...Object.keys(attributes)]) }).end(html);
  return markup;
}

test('whatever HTML is sent to the API, mail holds it only as text', async () => {
  const ordinary = await markupOfLetterAbout('Words');
  await fc.assert(
    fc.asyncProperty(hostileHtml, async (html) => {
      expect(await markupOfLetterAbout(html)).toEqual(ordinary);
    }),
    { seed: 5, numRuns: 10 },
  );
});
