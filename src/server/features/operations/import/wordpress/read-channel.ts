import { Parser } from 'htmlparser2';
import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { readText } from '../read-text.ts';
import type { SourceFile } from '../source.ts';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
  line: number;
}

// oxlint-disable-next-line no-control-regex -- XML forbids these, and WordPress writes them all the same
const controlCharacters = /[\u0000-\u0008\u000B\u000C\u000E-\u001F]/g;
const declaresEntities = /^!(?:entity|doctype\b.*(?:\[|\bsystem\b))/is;
const most = { characters: 32_000_000, elements: 500_000, depth: 100 };

/**
 * The children of an export's `<channel>`, one at a time. The parser is a forgiving one, since real exports are
 * often not well-formed, and it never expands a declared entity.
 */
export async function* readChannel(
  file: SourceFile,
  onControlCharacter?: (line: number) => void,
): AsyncGenerator<XmlElement> {
  const finished: XmlElement[] = [];
  const open: XmlElement[] = [];
  const lines = lineCounter();
  const since = { characters: 0, elements: 0 };
  const channel = { isOpen: false, isWhole: false };
  const refusal = (fault: string): OperatorError =>
    new OperatorError(
      t('{path}, line {line}: {fault}', {
        path: file.path,
        line: open[0]?.line ?? lines.at(parser.startIndex),
        fault,
      }),
    );

  const parser: Parser = new Parser(
    {
      onprocessinginstruction(_name, data) {
        if (declaresEntities.test(data))
          throw refusal(t('it declares XML entities, which no WordPress export does, so it is refused.'));
      },
      onopentag(name, attributes) {
        if (++since.elements > most.elements || open.length > most.depth)
          throw refusal(t('one item holds too many tags to be read.'));
        if (!channel.isOpen) {
          channel.isOpen = name === 'channel';
          return;
        }
        // An item that was never closed must not swallow those after it.
        if (name === 'item') finished.push(...open.splice(0).slice(0, 1));
        const element = { name, attributes, text: '', children: [], line: lines.at(parser.startIndex) };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag(name, isImplied) {
        const element = open.pop();
        if (element && open.length === 0) finished.push(element);
        if (name === 'channel' && !isImplied) Object.assign(channel, { isOpen: false, isWhole: true });
      },
    },
    { xmlMode: true },
  );

  for await (const read of readText(file)) {
    const text = read.replace(controlCharacters, '');
    const firstLine = lines.add(text);
    if (text.length < read.length) {
      onControlCharacter?.(firstLine + read.slice(0, read.search(controlCharacters)).split('\n').length - 1);
    }
    parser.write(text);
    since.characters += text.length;
    if (finished.length > 0) Object.assign(since, { characters: 0, elements: 0 });
    if (since.characters > most.characters) throw refusal(t('one item is larger than the limit of 32 MB.'));
    yield* finished.splice(0);
  }
  if (!channel.isWhole || channel.isOpen) {
    throw new OperatorError(
      t(
        '{path} is cut short: it ends at line {line}, before the export does. Export it again, in parts if it is large.',
        { path: file.path, line: lines.add('') },
      ),
    );
  }
}

export function childText({ children }: XmlElement, name: string): string {
  return children.find((child) => child.name === name)?.text.trim() ?? '';
}

export function childrenNamed({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter((child) => child.name === name);
}

/** Counts forward through the newest piece of text. `add` gives the line on which a piece starts. */
function lineCounter(): { add: (text: string) => number; at: (index: number) => number } {
  let [piece, start, line, next] = ['', 0, 1, -1];

  function at(index: number): number {
    for (; next >= 0 && start + next < index; next = piece.indexOf('\n', next + 1)) line++;
    return line;
  }

  return {
    at,
    add(text) {
      at(Infinity);
      [start, piece, next] = [start + piece.length, text, text.indexOf('\n')];
      return line;
    },
  };
}
