import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { openTerminal } from '../support/command.ts';
import { createPostgresDatabase } from '../support/database.ts';
import { siteForTest } from '../support/fixtures.ts';
import { freePort } from '../support/free-port.ts';
import { isWholeMatrix } from '../support/matrix.ts';

const kills = Math.ceil(Number(process.env.FAULT_STOPS ?? (isWholeMatrix ? 4 : 2)) / 2);
const articleDescription = `${'Words. '.repeat(60)}Last line`;
const withdrawals = [
  (admin, id) => admin.patch(`/makePremium/${id}`),
  (admin, id) => admin.patch(`/unpublishArticles/${id}`),
  (admin, id) => admin.delete(`/articles/${id}`),
];

test(
  `a server that is killed just after its answer leaves no withdrawn text on another (kills: ${kills})`,
  { timeout: 120_000 + kills * 10_000 },
  async () => {
    const env = {
      DATABASE_URL: await createPostgresDatabase(),
      BROADSHEET_SECRET: 'shared by both servers, and long enough',
    };
    const other = await siteForTest({ env });
    const terminal = openTerminal();

    for (let kill = 0; kill < kills; kill++) {
      const id = await other.publish({ articleDescription });
      const shown = async () =>
        (await other.visitor().page(`/articlesDetails/${id}`)).text +
        (await other.visitor().page('/feed.xml')).text;
      const doomed = await terminal.serve(['serve'], { env: { ...env, PORT: await freePort() } });
      const admin = Object.assign(doomed.visitor(), { cookies: new Map(other.admin.cookies) });
      expect(await shown()).toContain('Last line');

      ok(await withdrawals[kill % withdrawals.length](admin, id));
      await doomed.stop('SIGKILL');
      await other.platform.sharedClears.catchUp();
      expect(await shown(), `after kill ${kill + 1}`).not.toContain('Last line');
    }
  },
);
