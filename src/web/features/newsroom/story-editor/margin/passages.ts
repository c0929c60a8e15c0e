import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { type EditorState, Plugin, PluginKey } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { type Anchor, isSameWording, quotable, type Span, wordingAt } from '#contract/anchors/anchor.ts';
import { anchorAt, findPassage } from '#contract/anchors/find-passage.ts';
import type { MovedAnchor } from '#contract/calls/margin-comments.ts';
import { textOfDocument } from './document-text.ts';
import { isGone, mapPassage, type Passage } from './map-passage.ts';

export interface Places {
  /** In the order of the text. */
  found: string[];
  gone: string[];
}

interface Listeners {
  onPlaces: (places: Places) => void;
  /** The caret has entered a passage, or left it. */
  onCaret: (id: string | undefined) => void;
}

interface Drawn {
  passages: Passage[];
  activeId: string | undefined;
  decorations: DecorationSet;
}

const key = new PluginKey<Drawn>('passages');
const pauseMs = 400;

/** Marks commented passages in an editor. They are decorations, so its document never holds them. */
export class Passages {
  private sought = new Map<string, Anchor[]>();
  private told: { places?: string; caret?: string } = {};
  private timer: number | undefined;
  private readonly editor: Editor;
  private readonly listeners: Listeners;

  constructor(editor: Editor, listeners: Listeners) {
    this.editor = editor;
    this.listeners = listeners;
    editor.registerPlugin(passagePlugin(this.follow));
  }

  /** Takes the anchors of each passage to mark, newest first. */
  show(sought: Map<string, Anchor[]>): void {
    this.sought = sought;
    const known = new Map(this.drawn.passages.map((passage) => [passage.id, passage]));
    const passages = [...sought.keys()].map((id) => known.get(id) ?? { id, from: 0, to: 0 });
    this.draw({ passages: passages.map((passage) => (isGone(passage) ? this.seek(passage) : passage)) });
  }

  emphasise(activeId: string | undefined): void {
    if (activeId !== this.drawn.activeId) this.draw({ activeId });
  }

  markOf(id: string): Element | null {
    return this.editor.isDestroyed ? null : this.editor.view.dom.querySelector(`[data-passage="${id}"]`);
  }

  /** Of the selected words, or else of the paragraph that the caret is in. */
  anchorOfSelection(): Anchor | undefined {
    const { doc, selection } = this.editor.state;
    const { from, to, $from, empty } = selection;
    return anchorIn(doc, empty ? { from: $from.start(), to: $from.end() } : { from, to });
  }

  /** New anchors for the passages whose words or surroundings are not those that `known` has. */
  moved(known: Map<string, Anchor>): MovedAnchor[] {
    const { text, inText } = textOfDocument(this.editor.state.doc);
    return this.drawn.passages.flatMap((passage) => {
      const [earlier, span] = [known.get(passage.id), quotable(text, inText(passage))];
      if (!earlier || !span || passage.isDoubtful || isSameWording(earlier, wordingAt(text, span))) return [];
      return { _id: passage.id, anchor: anchorAt(text, span) };
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    if (!this.editor.isDestroyed) this.editor.unregisterPlugin(key);
  }

  private get drawn(): Drawn {
    return key.getState(this.editor.state) ?? nothingDrawn;
  }

  private draw(change: Partial<Drawn>): void {
    if (!this.editor.isDestroyed) this.editor.view.dispatch(this.editor.state.tr.setMeta(key, change));
  }

  private seek({ id, from, to, lastSeen }: Passage): Passage {
    const { doc, selection } = this.editor.state;
    const { text, inDocument } = textOfDocument(doc);
    const seen = lastSeen && anchorIn(lastSeen.doc, lastSeen);
    const found = findPassage(text, [...(seen ? [seen] : []), ...(this.sought.get(id) ?? [])]);
    const span = found ? inDocument(found) : { from, to };
    const isUnfinished = found && seen && found.to - found.from < seen.quote.length;
    return { id, ...span, lastSeen, isOpen: isUnfinished && span.to === selection.head };
  }

  private readonly seekDoubtful = (): void => {
    this.draw({ passages: this.drawn.passages.map((each) => (each.isDoubtful ? this.seek(each) : each)) });
  };

  private readonly follow = (state: EditorState): void => {
    const { passages } = key.getState(state) ?? nothingDrawn;
    clearTimeout(this.timer);
    if (passages.some(({ isDoubtful }) => isDoubtful))
      this.timer = window.setTimeout(this.seekDoubtful, pauseMs);

    const present = passages.filter((passage) => !isGone(passage)).sort((a, b) => a.from - b.from);
    const places = { found: present.map(({ id }) => id), gone: passages.filter(isGone).map(({ id }) => id) };
    const { head } = state.selection;
    const caret = present.findLast(({ from, to }) => from <= head && head <= to)?.id;
    const earlier = this.told;
    this.told = { places: JSON.stringify(places), caret };
    if (this.told.places !== earlier.places) this.listeners.onPlaces(places);
    if (caret !== earlier.caret && this.editor.isFocused) this.listeners.onCaret(caret);
  };
}

const nothingDrawn: Drawn = { passages: [], activeId: undefined, decorations: DecorationSet.empty };

function passagePlugin(onUpdate: (state: EditorState) => void): Plugin<Drawn> {
  return new Plugin<Drawn>({
    key,
    state: {
      init: () => nothingDrawn,
      apply(tr, drawn) {
        const change = tr.getMeta(key) as Partial<Drawn> | undefined;
        if (change) return decorated(tr.doc, { ...drawn, ...change });
        if (!tr.docChanged) return drawn;
        const passages = drawn.passages.map((passage) => mapPassage(passage, tr));
        // Only an open passage is mapped in another way than its decoration.
        return passages.some(({ isOpen }) => isOpen)
          ? decorated(tr.doc, { ...drawn, passages })
          : { ...drawn, passages, decorations: drawn.decorations.map(tr.mapping, tr.doc) };
      },
    },
    props: { decorations: (state) => key.getState(state)?.decorations },
    view: () => ({ update: ({ state }) => onUpdate(state) }),
  });
}

function decorated(doc: Node, drawn: Drawn): Drawn {
  const marks = drawn.passages
    .filter((passage) => !isGone(passage))
    .map(({ id, from, to }) =>
      Decoration.inline(from, to, {
        nodeName: 'mark',
        'data-passage': id,
        ...(id === drawn.activeId && { 'data-active': '' }),
      }),
    );
  return { ...drawn, decorations: DecorationSet.create(doc, marks) };
}

function anchorIn(doc: Node, positions: Span): Anchor | undefined {
  const { text, inText } = textOfDocument(doc);
  const span = quotable(text, inText(positions));
  return span && anchorAt(text, span);
}
