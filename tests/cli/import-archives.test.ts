import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { fileOf, ghostExport, statingSize, zipOf } from '../support/import-files.ts';

test('a zip that hides more than the memory at hand is refused', async () => {
  const bomb = statingSize(
    await zipOf({ 'ghost.json': Buffer.alloc(100e6, ' ') }, { compressionLevel: 1 }),
    1000,
  );
  const env = { NODE_OPTIONS: '--max-old-space-size=96' };
  expectRefusal(await openTerminal().run(['import', fileOf(bomb)], { env }), /more than its stated size/);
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
    'articles.csv': `title,body,cover\nSample,Text,${address.replace('https', 'http')}/a.jpg\n`,
  });

  const { stdout } = await openTerminal().run(['import', fileOf(zip), '--json', '--old-site', address]);
  expect(JSON.parse(stdout).created.articles).toBe(3);
  expect(connections).toBe(0);
});
