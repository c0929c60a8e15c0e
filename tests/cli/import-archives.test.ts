import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { fileOf, ghostExport, statingSize, zipOf } from '../support/import-files.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const env = { NODE_OPTIONS: '--max-old-space-size=96' };

test('a zip that hides more than the memory at hand is refused', async () => {
  const bomb = statingSize(
    await zipOf({ 'ghost.json': Buffer.alloc(100e6, ' ') }, { compressionLevel: 1 }),
    1000,
  );
  expectRefusal(await openTerminal().run(['import', fileOf(bomb)], { env }), /more than its stated size/);
});

test('XML whose entities would outgrow the memory at hand, or read a file, is refused', async () => {
  const levels = Array.from(
    { length: 9 },
    (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`,
  );
  const entities = `<!ENTITY own SYSTEM "${fileOf('Private')}"><!ENTITY e0 "ha">${levels.join('')}`;
  const xml = wordpressExport([{ id: 1 }])
    .replace('<rss', `<!DOCTYPE rss [${entities}]><rss`)
    .replace('<title>', '<title>&e9;&own;');
  expectRefusal(await openTerminal().run(['import', fileOf(xml)], { env }), /declares XML entities/);
});

test('an import asks for none of the addresses in it', async () => {
  let connections = 0;
  const oldSite = createServer((socket) => {
    connections++;
    socket.destroy();
  });
  onTestFinished(() => void oldSite.close());
  await once(oldSite.listen(0, '127.0.0.1'), 'listening');
  const address = `https://127.0.0.1:${oldSite.address().port}`;
  const html = `<img src="${address}/a.jpg"><iframe src="${address}/b"></iframe><a href="${address}/c">Link</a>`;
  const zip = await zipOf({
    'ghost.json': ghostExport([{ html, feature_image: '__GHOST_URL__/content/images/a.jpg' }]),
    'posts.csv': `post_id,is_published,audience,title,podcast_url\n1.a,true,everyone,Sample,${address}/a.mp3\n`,
    'posts/1.a.html': html,
    'wordpress.xml': wordpressExport(
      [
        { id: 1, content: `${html}\n${address}/embed`, meta: { _thumbnail_id: 2 } },
        { id: 2, post_type: 'attachment', attachment_url: `${address}/d.jpg` },
      ],
      { site: address },
    ),
    'articles.csv': `title,body,cover\nSample,Text,${address.replace('https', 'http')}/a.jpg\n`,
  });

  const { stdout } = await openTerminal().run(['import', fileOf(zip), '--json', '--old-site', address]);
  expect(JSON.parse(stdout).created.articles).toBe(4);
  expect(connections).toBe(0);
});
