import { rewritten } from '#contract/blocks/markup-node.ts';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { fileIdsIn, parseFileAddress } from '#contract/files.ts';

/** Whoever reads by a gift or preview link has no cookie to show, so the addresses of its files carry the token. */
export function withKeyOnFiles<Text extends { articleBody: string | null }>(
  text: Text,
  link: 'gift' | 'preview',
  token: string,
  publicUrl: string,
): Text {
  if (fileIdsIn(text.articleBody).length === 0) return text;
  const nodes = rewritten(parseOnServer(text.articleBody ?? ''), (element) => {
    const { href = '' } = element.attributes;
    const path = href.startsWith(`${publicUrl}/`) ? href.slice(publicUrl.length) : href;
    if (!parseFileAddress(path)) return [element];
    const keyed = path.replace(/(?:\?[^#]*)?(?=#|$)/, () => `?${link}=${token}`);
    return [{ ...element, attributes: { ...element.attributes, href: keyed } }];
  });
  return { ...text, articleBody: htmlOf(nodes) };
}
