import { setTimeout as pause } from 'node:timers/promises';
import { shownAnchor } from '#contract/blocks/anchors.ts';
import { markup, rewritten } from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import type { Prepared } from './prepare-story.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { locate, parseOldAddress, spellingsOf } from './old-addresses.ts';
import type { Run } from './run.ts';

type Owner = Pick<Tables['oldLinks'], 'kind' | 'ownerId'>;

/**
 * Points links between stories at their new addresses. It runs last, since a story may link to a later one,
 * and a link whose story has not come stays noted for the next import.
 */
export async function mendLinks(run: Run, onProgress: (done: number) => void): Promise<void> {
  if (run.isDry) return;
  const owners = await run.db
    .selectFrom('oldLinks')
    .innerJoin('oldAddresses', (join) =>
      join.onRef('oldAddresses.path', '=', 'oldLinks.path').onRef('oldAddresses.host', '=', 'oldLinks.host'),
    )
    .select(['oldLinks.kind', 'ownerId'])
    .distinct()
    .orderBy('ownerId')
    .execute();
  let done = 0;
  for (const batch of inBatches(owners, 50)) {
    run.signal?.throwIfAborted();
    await run.write(async (tx) => {
      for (const owner of batch) await mendStory(tx, owner);
    });
    onProgress((done += batch.length));
    // One transaction straight after another would shut out a server that waits to write.
    await pause(5);
  }
}

/** A story's HTML as it will stand once its links are mended. */
export async function withMendedLinks(db: Database, { words, links }: Prepared): Promise<string> {
  const moves = new Map<string, string>();
  for (const { host, path } of links) {
    const target = await db
      .selectFrom('oldAddresses')
      .select(['kind', 'targetId'])
      .where((eb) => eb.and({ host, path }))
      .executeTakeFirst();
    const now = target && (await locate(db, target));
    if (now) moves.set(host + path, now.path);
  }
  return withMoves(words.html ?? '', moves);
}

async function mendStory(tx: Database, { kind, ownerId }: Owner): Promise<void> {
  const moves = await takeMoves(tx, { kind, ownerId });
  if (kind === 'page') {
    const page = await tx.selectFrom('pages').select('html').where('slug', '=', ownerId).executeTakeFirst();
    if (!page?.html) return;
    const html = withMoves(page.html, moves);
    await tx
      .updateTable('pages')
      .set({ html })
      .where('slug', '=', ownerId)
      .where('html', '=', page.html)
      .execute();
    return;
  }
  const revisions = await tx
    .selectFrom('revisions')
    .select(['version', 'html'])
    .where('articleId', '=', ownerId)
    .execute();
  for (const { version, html } of revisions) {
    await tx
      .updateTable('revisions')
      .set({ html: html && withMoves(html, moves) })
      .where('articleId', '=', ownerId)
      .where('version', '=', version)
      .execute();
  }
}

/** The new address for each old path that a story links to, whose note is thereby done with. */
async function takeMoves(tx: Database, { kind, ownerId }: Owner): Promise<Map<string, string>> {
  const found = await tx
    .selectFrom('oldLinks')
    .innerJoin('oldAddresses', (join) =>
      join.onRef('oldAddresses.path', '=', 'oldLinks.path').onRef('oldAddresses.host', '=', 'oldLinks.host'),
    )
    .selectAll('oldAddresses')
    .where('oldLinks.kind', '=', kind)
    .where('ownerId', '=', ownerId)
    .execute();
  const moves = new Map<string, string>();
  for (const { host, path, ...target } of found) {
    const now = await locate(tx, target);
    if (now) moves.set(host + path, now.path);
    await tx
      .deleteFrom('oldLinks')
      .where((eb) => eb.and({ kind, ownerId, path, host }))
      .execute();
  }
  return moves;
}

function withMoves(html: string, moves: Map<string, string>): string {
  if (moves.size === 0) return html;
  const nodes = rewritten(parseOnServer(html), (element) => {
    const { href = '' } = element.attributes;
    const address = parseOldAddress(href);
    const path =
      address &&
      spellingsOf(address)
        .map((spelling) => moves.get(address.host + spelling))
        .find(Boolean);
    if (!path) return [element];
    const [, id] = /#(?!top$)(.+)/.exec(href) ?? [];
    return [
      markup(
        'a',
        { ...element.attributes, href: id ? `${path}#${shownAnchor(id)}` : path },
        element.children,
      ),
    ];
  });
  return htmlOf(nodes);
}
