import type { Subject } from './subjects.ts';
import { commonWords, villages } from './words.ts';

const blank = /\{(\w+)\}/;
const parsedTemplates = new Map<string, string[]>();

/** The choices of one generated story. The same seed always makes the same choices. */
export class Wording {
  private state: number;
  private readonly facts: Record<string, string>;
  private readonly lists: Record<string, string[]>;
  private readonly lastUsed = new Map<string, number>();

  constructor(seed: number, subject: Subject, project: string, village: string) {
    this.state = seed;
    this.facts = {
      project,
      village,
      expert: subject.expert,
      users: subject.users,
      cost: `£${this.between(120, 980)},000`,
      years: this.pick(['two', 'three', 'four']),
    };
    this.lists = { problem: subject.problems, equipment: subject.equipment };
  }

  /** Both ends are included. A counter is hashed so that neighbouring seeds give unrelated stories. */
  between(low: number, high: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let hash = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return low + (((hash ^ (hash >>> 16)) >>> 1) % (high - low + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return cycle(choices, this.between(0, choices.length - 1));
  }

  /** Fills each `{blank}` with a fact of the story, a figure or a word from the list of that name. */
  fill(template: string): string {
    return parse(template).reduce(
      (text, part, position) => text + (position % 2 ? this.word(part) : part),
      '',
    );
  }

  private word(name: string): string {
    switch (name) {
      case 'dozens':
        return String(this.between(14, 48));
      case 'hundreds':
        return String(this.between(21, 89) * 10);
      case 'majority':
        return String(this.between(55, 85));
      case 'smallSum':
        return `£${this.between(2, 14)},${this.between(1, 9)}00`;
      case 'neighbour':
        return this.neighbour();
      default:
        return this.facts[name] ?? this.nextInList(name);
    }
  }

  private neighbour(): string {
    const village = this.pick(villages);
    return village === this.facts.village ? this.neighbour() : village;
  }

  /** Steps through the list from a random start, so that no sentence reads "otters and otters". */
  private nextInList(name: string): string {
    const words = this.lists[name] ?? commonWords[name];
    if (!words) throw new Error(`There is no word list called "${name}".`);
    const position = (this.lastUsed.get(name) ?? this.between(0, words.length - 1)) + 1;
    this.lastUsed.set(name, position);
    return cycle(words, position);
  }
}

/** The item at a position, going round again past the end. */
export function cycle<T>(items: readonly T[], position: number): T {
  const item = items[position % items.length];
  if (item === undefined) throw new RangeError(`There is no item at position ${position}.`);
  return item;
}

/** Text at even positions, names of blanks at odd ones. */
function parse(template: string): string[] {
  let parts = parsedTemplates.get(template);
  if (!parts) {
    parts = template.split(blank);
    parsedTemplates.set(template, parts);
  }
  return parts;
}
