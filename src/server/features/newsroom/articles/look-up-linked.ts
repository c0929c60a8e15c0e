import { articleNamedBy, articlePath } from '#contract/addresses.ts';
import { liveStory, relatedStory } from '#contract/blocks/kinds/related-story.ts';
import type { Linked, LinkedStory } from '#contract/blocks/linked.ts';
import { rewritten } from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { type Block, blocksIn, blocksOf } from '#contract/blocks/tree.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { storableText } from '#contract/fields.ts';
import { focusIn } from '#contract/picture-shape.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { cardRows, liveInOrderOf } from './article-rows.ts';

export interface Text {
  articleBody: string | null;
  linked?: Linked;
}

/** Each costs a query. */
const mostRelated = 30;
/** As many as one query takes. */
const mostFocused = 5000;

/** Most bodies point to nothing, and are not parsed for it. */
const pointingBlocks = ['related', 'gallery'].map((name) => ` data-block="${name}"`);

/** What the blocks of sanitised HTML point to. Undefined if they point to nothing. */
export async function lookUpLinked(db: Database, html: string | null): Promise<Linked | undefined> {
  if (!html || !pointingBlocks.some((mark) => html.includes(mark))) return undefined;
  const blocks = blocksIn(blocksOf(parseOnServer(html)));
  return { stories: await liveStories(db, blocks), focalPoints: await focalPoints(db, blocks) };
}

/** For readers, to whom not even the stored headline of a story that is not live may go. */
export async function withLinked<Answer extends Text>(db: Database, article: Answer): Promise<Answer> {
  const linked = await lookUpLinked(db, article.articleBody);
  if (!linked) return article;
  return { ...article, linked, articleBody: withPresentHeadlines(article.articleBody ?? '', linked) };
}

async function liveStories(db: Database, blocks: Block[]): Promise<LinkedStory[]> {
  const addresses = new Set(
    blocks.flatMap((block) => (block.kind === 'relatedStory' ? block.facts.href : [])),
  );
  const named: { href: string; id: string }[] = [];
  for (const href of [...addresses].slice(0, mostRelated)) {
    named.push({ href, id: await idBehind(db, 'articles', storableText(articleNamedBy(href) ?? '')) });
  }
  const rows = await liveInOrderOf(cardRows(db, 'shownVersion'), named);
  return named.flatMap(({ href, id }) => {
    const row = rows.find((live) => live.id === id);
    if (!row) return [];
    const { title: articleTitle, standfirst, image: articleImage } = row;
    return {
      href,
      path: articlePath(row),
      articleTitle,
      standfirst,
      articleImage,
      imageFocus: focusIn(row.imageFocus),
    };
  });
}

async function focalPoints(db: Database, blocks: Block[]): Promise<Linked['focalPoints']> {
  const shown = blocks.flatMap((block) => (block.kind === 'gallery' ? blocksIn(block.content) : []));
  const addresses = new Set(shown.flatMap((block) => (block.kind === 'picture' && block.facts.src) || []));
  if (addresses.size === 0) return undefined;
  const pictures = db.selectFrom('pictures').select(['address', 'focus']);
  const rows = await pictures.where('address', 'in', [...addresses].slice(0, mostFocused)).execute();
  return rows.flatMap(({ address, focus }) => {
    const point = focusIn(focus);
    return point ? { src: address, ...point } : [];
  });
}

function withPresentHeadlines(html: string, linked: Linked): string {
  const nodes = rewritten(parseOnServer(html), (element) => {
    const link = relatedStory.read(element);
    if (!link) return [element];
    const story = liveStory(link, linked);
    const children = [{ tag: 'a', attributes: { href: link.href }, children: [story?.articleTitle ?? ''] }];
    return story ? [{ ...element, children }] : [];
  });
  return htmlOf(nodes);
}
