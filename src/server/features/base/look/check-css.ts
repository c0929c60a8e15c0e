import { type ChildNode, CssSyntaxError, parse } from 'postcss';
import { t } from '#contract/messages.ts';
import { invalidField } from '#server/platform/http/problem.ts';

/** Names what a browser would drop without a word. It is no guard: the pages' security policy is. */
export function checkCss(css: string): void {
  const fetching = rulesIn(css).find(fetchesFromElsewhere);
  if (!fetching) return;
  throw invalidField(
    'ownCss',
    t('Line {line}: pages load no other style sheets or fonts, so this rule would do nothing', {
      line: fetching.source?.start?.line ?? 1,
    }),
  );
}

function rulesIn(css: string): ChildNode[] {
  try {
    // Otherwise a comment could name a source map, which would be read from the disk.
    return parse(css, { map: false }).nodes;
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const line = error.line ?? 1;
    throw invalidField(
      'ownCss',
      /^unclosed/i.test(error.reason)
        ? t('Line {line}: a bracket, quote or comment is never closed', { line })
        : t('Line {line} is not CSS. Check its colons, semicolons and brackets.', { line }),
    );
  }
}

function fetchesFromElsewhere(rule: ChildNode): boolean {
  if (rule.type !== 'atrule') return false;
  const name = rule.name.toLowerCase();
  const namesFile = (part: ChildNode): boolean => part.type === 'decl' && /url\(/i.test(part.value);
  return name === 'import' || (name === 'font-face' && (rule.nodes ?? []).some(namesFile));
}
