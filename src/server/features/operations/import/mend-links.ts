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

function withMoves(html: string, moves: Map<string, string>): string {
  if (moves.size === 0) return html;
  const nodes = rewritten(parseOnServer(html), (element) => {
    const { href = '' } = element.attributes;
    const address = href.startsWith('#') ? undefined : parseOldAddress(href);
    const path = address && spellingsOf(address).map((spelling) => moves.get(address.host + spelling)).find(Boolean);
    if (!path) return [element];
    const [, id] = /#(?!top$)(.+)/.exec(href) ?? [];
    return [markup('a', { ...element.attributes, href: id ? `${path}#${shownAnchor(id)}` : path }, element.children)];
  });
  return htmlOf(nodes);
}
