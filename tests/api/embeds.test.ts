import { expect, test } from 'vitest';
import { writeSettings } from '#server/features/base/site/site-settings.ts';
import { ok } from '../support/client.ts';
import { expectProblem, siteForTest } from '../support/fixtures.ts';

const post = 'https://social.example.org/@desk/1099';
const articleBody = `<p>Said:</p><figure data-block="embed"><a href="${post}">The post</a></figure>`;

test('a host is framed only while an admin lists it, on a page that was cached too', async () => {
  const site = await siteForTest();
  const id = await site.publish({ articleBody });
  const { path } = ok(await site.admin.get(`/approvedArticles/${id}`));
  const visitor = site.visitor();

  for (const embedHosts of [[], ['social.example.org'], []]) {
    ok(await site.admin.patch('/site/settings', { embedHosts }));
    for (const { text, headers } of [await visitor.page(path), await visitor.page(path)]) {
      const sources = /frame-src ([^;]*)/.exec(headers.get('content-security-policy'))[1].split(' ');
      expect(sources.slice(11)).toEqual(embedHosts.map((host) => `https://${host}`));
      expect(sources).toContain('https://www.youtube-nocookie.com');
      expect(text.includes(`data-frame="${post}/embed"`)).toBe(embedHosts.length > 0);
      expect(text).toContain(`href="${post}"`);
      expect(text).not.toContain('<iframe');
    }
  }

  for (const host of [
    '*.example.org',
    'a.org; script-src *',
    'a.org:8443',
    '127.0.0.1',
    'localhost',
    'a.org\n',
  ])
    expectProblem(await site.admin.patch('/site/settings', { embedHosts: [host] }), 400, /not a host name/);
});

test('the paper never frames itself, even if its host came into the list by another way', async () => {
  const embedHosts = ['paper.example.org', 'social.example.org'];
  const site = await siteForTest({
    env: { BROADSHEET_URL: 'http://paper.example.org' },
    before: ({ db }) => writeSettings(db, { embedHosts }),
  });
  expectProblem(await site.admin.patch('/site/settings', { embedHosts }), 400, /cannot embed itself/);
  expect(ok(await site.admin.get('/site')).embedHosts).toEqual(['social.example.org']);
  const { headers } = await site.visitor().page('/');
  expect(headers.get('content-security-policy')).not.toContain('paper.example.org');
});
