import { type ReactNode, useState } from 'react';
import { parseOnServer } from '#contract/blocks/parse-on-server.ts';
import { blocksOf } from '#contract/blocks/tree.ts';
import { paragraphsIn } from '#contract/plain-text.ts';
import type { Surroundings } from './blocks/block-props.ts';
import { parseInBrowser } from './blocks/parse-in-browser.ts';
import { renderBlocks } from './blocks/render-blocks.tsx';
import { useHydrated } from './use-hydrated.ts';

// The build keeps only one of them, so no browser downloads a parser.
const parse = import.meta.env.SSR ? parseOnServer : parseInBrowser;

// Hydration leaves alone the content of an element that has these.
const asServed = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

/** Long plain text, whose line breaks part paragraphs. */
export function PlainProse({ text }: { text: string }): ReactNode {
  return (
    <div dir="auto" className="prose body-text">
      <Paragraphs text={text} />
    </div>
  );
}

export interface HtmlProseProps extends Surroundings {
  html: string;
}

/** Long text as HTML, which the server must have sanitised. */
export function HtmlProse(props: HtmlProseProps): ReactNode {
  return <UnchangingProse key={props.html} {...props} />;
}

export function Paragraphs({ text }: { text: string }): ReactNode {
  return paragraphsIn(text).map((line, index) => (
    <p key={index} dir="auto">
      {line}
    </p>
  ));
}

/**
 * Served blocks are not hydrated. A browser mends odd nesting, such as rows without a `tbody`,
 * and React would take that for a mismatch.
 */
function UnchangingProse({ html, ...surroundings }: HtmlProseProps): ReactNode {
  const isHydrating = !useHydrated() && !import.meta.env.SSR;
  const [content] = useState(() =>
    isHydrating
      ? asServed
      : { children: renderBlocks(blocksOf(parse(html), surroundings.scope), surroundings) },
  );
  return <div dir="auto" className="prose body-text" {...content} />;
}
