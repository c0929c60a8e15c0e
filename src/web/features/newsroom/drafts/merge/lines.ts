import type { MarkupElement, MarkupNode } from '#contract/blocks/markup-node.ts';

// A body as a flat list of line starts and words, each of which knows the elements around it.
// So words and lines can be taken from two bodies in any order, and still make well-formed HTML.

/** Begins a paragraph, a list's item, a cell or a caption. */
export interface LineStart {
  key: string;
  /** The opening tags of the blocks around the line, outermost first. */
  path: string[];
  /** How many of them it shares with the line before. */
  shared: number;
}

/** With the space before it. The first word of a line is lent one, so that no two words ever run together. */
export interface Word {
  key: string;
  pieces: Piece[];
}

interface Piece {
  /** The opening tags of its link and emphasis. */
  marks: string[];
  text: string;
  /** A line break or a picture. */
  tag?: string;
}

export type Token = LineStart | Word;

export interface Line {
  key: string;
  start: LineStart;
  words: Word[];
}

// verbatim: HTML
const inlineTags = new Set('a br cite code em img s strong sub sup u'.split(' '));
const voidTags = new Set(['br', 'hr', 'img']);
const paragraph = ['<p>'];
/** The link of such a block counts as a block too, or words with two addresses would split it in two. */
const linkBlock = / data-block="(?:embed|document|audio|video|button|related)"/;
/** Chinese and Japanese have no spaces, so each character counts as a word. */
const unspaced = /[\u3040-\u9FFF]/;
const runs = /\s+|[\u3040-\u9FFF]|[^\s\u3040-\u9FFF]+/g;

export function linesOf(body: MarkupNode[]): Line[] {
  const lines: Line[] = [];
  let shared = 0;

  function walk(nodes: MarkupNode[], path: string[]): void {
    let inline: MarkupNode[] = [];
    const endLine = (mayBeEmpty = false): void => {
      if (mayBeEmpty || inline.some((node) => typeof node !== 'string' || node.trim())) {
        lines.push(lineOf(lineStart(path.length > 0 ? path : paragraph, shared), wordsOf(inline)));
        shared = path.length;
      }
      inline = [];
    };
    const isInline = ({ tag }: MarkupElement): boolean =>
      inlineTags.has(tag) && !(tag === 'a' && linkBlock.test(path.at(-1) ?? ''));
    // A gallery opens with an empty line, so that its first picture is like any other when it is moved.
    if (opensGallery(path)) endLine(true);
    for (const node of nodes) {
      if (typeof node === 'string' || isInline(node)) inline.push(node);
      else {
        endLine();
        walk(node.children, [...path, openingTag(node)]);
        shared = Math.min(shared, path.length);
      }
    }
    endLine(path.length > 0 && inline.length === nodes.length);
  }

  walk(body, []);
  return lines;
}

export function opensGallery(path: string[]): boolean {
  return path.at(-1)?.includes(' data-block="gallery"') ?? false;
}

export function lineStart(path: string[], shared: number): LineStart {
  return { key: `${shared}${path.join('')}`, path, shared };
}

export function lineOf(start: LineStart, words: Word[]): Line {
  return { key: start.key + words.map(({ key }) => key).join(''), start, words };
}

export function wordsOf(inline: MarkupNode[]): Word[] {
  const pieces = piecesOf(inline, []);
  const words: Piece[][] = pieces.length > 0 ? [[{ marks: [], text: ' ' }]] : [];
  for (const piece of pieces) {
    const word = words.at(-1) ?? [];
    const last = word.at(-1);
    const isEnded = last && !isSpace(last) && (isSpace(piece) || unspaced.test(last.text + piece.text));
    if (isEnded) words.push([piece]);
    else word.push(piece);
  }
  return words.map((word) => ({ key: JSON.stringify(word.map(withoutNumber)), pieces: word }));
}

/** A footnote's mark is numbered anew when a note comes before it, which is nobody's change to its word. */
function withoutNumber(piece: Piece): Piece {
  const isMark = /<sup><a[^>]* href="#/.test(piece.marks.join('')) && /^\d+$/.test(piece.text);
  return isMark ? { ...piece, text: '' } : piece;
}

export function tokensOf(lines: Line[]): Token[] {
  return lines.flatMap(({ start, words }) => [start, ...words]);
}

/** Words that have lost their line get a paragraph. */
export function linesIn(tokens: Token[]): Line[] {
  const lines: Omit<Line, 'key'>[] = [];
  for (const token of tokens) {
    const last = lines.at(-1);
    if ('path' in token) lines.push({ start: token, words: [] });
    else if (last && blockOf(last.start) !== 'hr') last.words.push(token);
    else lines.push({ start: lineStart(paragraph, 0), words: [token] });
  }
  return lines.map(({ start, words }) => lineOf(start, words));
}

/** The name of the line's innermost block. */
export function blockOf({ path }: LineStart): string {
  return nameIn(path.at(-1) ?? '');
}

export function textOf(tokens: Token[]): string {
  const pieces = tokens.flatMap((token) => ('pieces' in token ? token.pieces : []));
  return pieces
    .map(({ text }) => text)
    .join('')
    .replace(/^ /, '');
}

export function htmlOf(lines: Line[]): string {
  let html = '';
  let open: string[] = [];

  function moveTo(tags: string[], most = tags.length): void {
    let kept = 0;
    while (kept < most && open[kept] === tags[kept]) kept++;
    html += open.slice(kept).reverse().map(closingTag).join('') + tags.slice(kept).join('');
    open = tags;
  }

  for (const { start, words } of lines) {
    const goesOn = start.shared === start.path.length && open.join('') === start.path.join('');
    moveTo(start.path, start.shared);
    for (const [place, { marks, text, tag }] of words.flatMap(({ pieces }) => pieces).entries()) {
      const written = tag ?? escaped(place === 0 && !goesOn ? text.replace(/^ /, '') : text);
      if (written) moveTo([...start.path, ...marks]);
      html += written;
    }
    moveTo(start.path);
  }
  moveTo([]);
  return html;
}

function piecesOf(nodes: MarkupNode[], marks: string[]): Piece[] {
  return nodes.flatMap((node): Piece[] => {
    if (typeof node === 'string') return (node.match(runs) ?? []).map((text) => ({ marks, text }));
    if (!voidTags.has(node.tag)) return piecesOf(node.children, [...marks, openingTag(node)]);
    return [{ marks, text: node.tag === 'br' ? '\n' : (node.attributes.alt ?? ''), tag: openingTag(node) }];
  });
}

function isSpace({ text, tag }: Piece): boolean {
  return tag ? nameIn(tag) === 'br' : text.trim() === '';
}

function openingTag({ tag, attributes }: MarkupElement): string {
  const written = Object.entries(attributes).map(
    ([name, value = '']) => ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`,
  );
  return `<${tag}${written.join('')}>`;
}

function closingTag(opening: string): string {
  return voidTags.has(nameIn(opening)) ? '' : `</${nameIn(opening)}>`;
}

export function nameIn(opening: string): string {
  return /\w+/.exec(opening)?.[0] ?? '';
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
