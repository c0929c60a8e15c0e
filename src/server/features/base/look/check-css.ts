import { type ChildNode, CssSyntaxError, parse } from 'postcss';
import { t } from '#contract/messages.ts';

/** Why the paper cannot have this CSS, with the line. */
export function faultInCss(css: string): string | undefined {
  return faultInRules(css) ?? faultInAddresses(css);
}

/** Names what a browser would drop without a word. The pages' security policy is the guard against these. */
function faultInRules(css: string): string | undefined {
  try {
    // Otherwise a comment could name a source map, which would be read from the disk.
    const loading = parse(css, { map: false }).nodes.find(loadsSheetOrFont);
    return (
      loading &&
      t('Line {line}: pages load no other style sheets or fonts, so this rule would do nothing', {
        line: loading.source?.start?.line ?? 1,
      })
    );
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const line = error.line ?? 1;
    return /^unclosed/i.test(error.reason)
      ? t('Line {line}: a bracket, quote or comment is never closed', { line })
      : t('Line {line} is not CSS. Check its colons, semicolons and brackets.', { line });
  }
}

function loadsSheetOrFont(rule: ChildNode): boolean {
  if (rule.type !== 'atrule') return false;
  const name = rule.name.toLowerCase();
  const namesFile = (part: ChildNode): boolean => part.type === 'decl' && /url\(/i.test(part.value);
  return name === 'import' || (name === 'font-face' && (rule.nodes ?? []).some(namesFile));
}

/** All but `url` take a string, which a custom property could bring from anywhere. */
const fetching =
  /url\((?![ \t\n]*["']?(?:#|data:image\/|\/pictures\/[\w/-]+\.\w+["')]))|(?:image-set|image|src)\(/i;

/**
 * The policy lets pages show pictures of any https host, which would learn of every reader.
 * This reads the text itself, comments too, since a parser might not agree with a browser.
 */
function faultInAddresses(css: string): string | undefined {
  const plain = withLettersUnescaped(css);
  const found = fetching.exec(plain);
  if (!found) return undefined;
  return t(
    'Line {line}: CSS can show only uploaded pictures, written like url(/pictures/…), or data addresses',
    {
      line: plain.slice(0, found.index).split('\n').length,
    },
  );
}

/** To a browser, `\75rl(` is `url(`. */
function withLettersUnescaped(css: string): string {
  return css.replace(
    /\\(?:([\da-f]{1,6})(?:\r\n|[ \t\r\n\f])?|(.))/gi,
    (escape, hex?: string, sign?: string) => {
      const meant = sign ?? String.fromCodePoint(Math.min(Number.parseInt(hex ?? '', 16), 0x7f));
      return /[a-z-]/i.test(meant) ? meant : escape;
    },
  );
}
