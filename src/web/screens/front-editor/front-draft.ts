import { z } from 'zod';
import type { FrontDesk } from '#contract/calls/front.ts';
import { areSame, type Block, blockList, tidy } from '#contract/front/blocks.ts';
import { mergeBlocks } from '#contract/front/merge-blocks.ts';
import { t } from '#contract/messages.ts';
import { quietApi } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { typingArea, typingKey } from '#web/shared/forms/kept-typing.ts';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { failureMessage } from '#web/ui/failure-message.ts';
import { differences } from './differences.ts';

export type KnownStory = FrontDesk['stories'][number];

/** One of this editor's own changes. Typing in one `field` makes a single step. */
interface Step {
  before: Block[];
  after: Block[];
  field?: string;
}

const unsaved = z.object({
  blocks: blockList,
  /** What `blocks` were made from. */
  base: blockList,
  /** A save that has had no answer. It goes again first, or later changes could clash with it. */
  sent: blockList.optional(),
  overrules: z.boolean().optional(),
});

export interface DraftState extends z.output<typeof unsaved> {
  /** As the server last told it. */
  desk: FrontDesk;
  stories: Record<string, KnownStory>;
  past: Step[];
  future: Step[];
  /** Why the last save failed. */
  failure?: string;
  /** Nothing is saved until the editor has chosen between their change and a colleague's. */
  isClashing: boolean;
  /** What others have done since this editor last said that they had seen it. */
  arrived: { names: string[]; changes: string[] };
}

const pauseMs = 300;
const mostSteps = 100;
const nothingArrived = { names: [], changes: [] };

export function isUnsaved({ blocks, base, sent }: DraftState): boolean {
  return sent !== undefined || !areSame(blocks, base);
}

/** An editor's copy of the shared draft. The tab keeps each change until the server has it. */
export class FrontDraft {
  state: DraftState;
  readonly query: { section: string };
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  #pause: ReturnType<typeof setTimeout> | undefined;
  #saving: Promise<void> | undefined;
  /** Counts changes, so that an answer which was asked for before one is not taken for the latest. */
  #turn = 0;
  #isActing = false;

  constructor(userId: string, section: string, desk: FrontDesk) {
    this.query = { section };
    this.#key = typingKey(userId, `front/${section}`);
    const { blocks } = desk;
    const stories = byId(desk.stories);
    this.state = {
      desk,
      blocks,
      base: blocks,
      stories,
      past: [],
      future: [],
      isClashing: false,
      arrived: nothingArrived,
    };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes up what a reload or an ended session left unsaved. */
  resume(): void {
    const kept = readStored(this.#key, unsaved, typingArea);
    if (!kept) return;
    this.#set(kept);
    void this.save();
  }

  change(changed: Block[], field?: string): void {
    const { blocks, past } = this.state;
    const after = tidy(blockList.parse(changed));
    if (areSame(after, blocks)) return;
    const last = past.at(-1);
    const steps =
      field && last?.field === field && areSame(last.after, blocks)
        ? [...past.slice(0, -1), { ...last, after }]
        : [...past, { before: blocks, after, field }];
    this.#edit({ blocks: after, past: steps.slice(-mostSteps), future: [] });
  }

  /** Undoes or redoes one step, leaves colleagues' changes standing, and tells what that did. */
  travel(from: 'past' | 'future'): string[] | undefined {
    const step = this.state[from].at(-1);
    if (!step) return undefined;
    const to = from === 'past' ? 'future' : 'past';
    const before = this.state.blocks;
    const after = tidy(mergeBlocks(step.after, step.before, before, 'theirs') ?? before);
    this.#edit({
      blocks: after,
      [from]: this.state[from].slice(0, -1),
      [to]: [...this.state[to], { before, after }],
    });
    return differences(before, after);
  }

  know(story: KnownStory): void {
    this.#set({ stories: { ...this.state.stories, ...byId([story]) } });
  }

  markSeen(): void {
    this.#set({ arrived: nothingArrived });
  }

  /** Both editors' changes, with one side's wherever they clash. */
  settledFor(winner: 'mine' | 'theirs'): Block[] {
    const { base, blocks: mine, desk } = this.state;
    return tidy(mergeBlocks(base, mine, desk.blocks, winner) ?? { mine, theirs: desk.blocks }[winner]);
  }

  settle(winner: 'mine' | 'theirs'): void {
    const { desk, past } = this.state;
    const [before, blocks] = [this.settledFor('mine'), this.settledFor(winner)];
    this.#noteArrival(this.state.blocks, before);
    const steps = winner === 'mine' ? past : [...past, { before, after: blocks }];
    const overrules = winner === 'mine';
    this.#edit({ blocks, base: desk.blocks, past: steps, future: [], isClashing: false, overrules });
  }

  /** Never rejects: the state says how it went. */
  save(): Promise<void> {
    clearTimeout(this.#pause);
    return (this.#saving ??= this.#sendAll().finally(() => (this.#saving = undefined)));
  }

  /** Tries a failed save again, or else looks for what colleagues have done. */
  async catchUp(): Promise<void> {
    if (this.#isActing || this.#saving) return;
    if (isUnsaved(this.state) && !this.state.isClashing) return this.save();
    const turn = this.#turn;
    const desk = await quietApi('GET /front/desk', { query: this.query }).catch(() => undefined);
    if (!desk || turn !== this.#turn || areSame(desk, this.state.desk)) return;
    if (this.state.isClashing) return this.#take(desk);
    const before = this.state.desk;
    const isPublished = desk.published?._id !== before.published?._id;
    const name = (isPublished ? desk.published : desk.draft)?.editorName;
    this.#noteArrival(this.state.blocks, desk.blocks, name, isPublished ? [t('Published it.')] : []);
    this.#take(desk, { blocks: desk.blocks, base: desk.blocks });
  }

  /** A call on the whole draft, which it saves first. The call is given the version that the editor has seen. */
  async act(call: (seenVersion: string) => Promise<FrontDesk>): Promise<void> {
    const { arrived } = this.state;
    await this.save();
    const { failure, isClashing, desk: seen, blocks: before } = this.state;
    if (failure) throw new Error(failure);
    if (isClashing) throw new Error(t('First choose between your change and your colleague’s.'));
    if (this.state.arrived !== arrived) throw justChanged();
    this.#turn++;
    this.#isActing = true;
    try {
      const desk = await call(seen.version).finally(() => (this.#isActing = false));
      const after = desk.blocks;
      const steps = areSame(before, after)
        ? {}
        : { past: [...this.state.past, { before, after }], future: [] };
      this.#turn++;
      // What was typed meanwhile still has its own base, and is merged as it is saved.
      this.#take(desk, isUnsaved(this.state) ? {} : { blocks: after, base: after, ...steps });
    } catch (error) {
      void this.catchUp();
      throw isStale(error) ? justChanged() : error;
    }
  }

  async #sendAll(): Promise<void> {
    try {
      while (isUnsaved(this.state) && !this.state.isClashing) await this.#send();
      this.#set({ failure: undefined, overrules: false });
    } catch (error) {
      // A refused save was not stored, so the next one need not repeat it.
      const isRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
      this.#set({ failure: failureMessage(error), ...(isRefused && { sent: undefined }) });
    }
  }

  async #send(): Promise<void> {
    const { query } = this;
    const { base, blocks, sent = blocks, overrules } = this.state;
    this.#turn++;
    this.#set({ sent });
    try {
      const desk = await quietApi('PUT /front/draft', { query, body: { blocks: sent, base, overrules } });
      const isLatest = areSame(this.state.blocks, sent);
      if (isLatest) this.#noteArrival(sent, desk.blocks);
      const copy = isLatest ? { blocks: desk.blocks, base: desk.blocks } : { base: sent };
      this.#take(desk, { ...copy, sent: undefined, overrules: false });
    } catch (error) {
      if (!isStale(error)) throw error;
      this.#take(await quietApi('GET /front/desk', { query }), { sent: undefined, isClashing: true });
    }
  }

  #noteArrival(before: Block[], after: Block[], name?: string | null, more: string[] = []): void {
    const news = [...differences(before, after), ...more];
    if (news.length === 0) return;
    const { names, changes } = this.state.arrived;
    this.#set({
      arrived: { names: [...new Set([...names, name ?? ''])], changes: [...new Set([...news, ...changes])] },
    });
  }

  #take(desk: FrontDesk, changes: Partial<DraftState> = {}): void {
    this.#set({ desk, stories: { ...this.state.stories, ...byId(desk.stories) }, ...changes });
  }

  #edit(changes: Partial<DraftState>): void {
    this.#turn++;
    this.#set(changes);
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => void this.save(), pauseMs);
  }

  #set(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes };
    const { blocks, base, sent, overrules } = this.state;
    writeStored(this.#key, isUnsaved(this.state) ? { blocks, base, sent, overrules } : undefined, typingArea);
    for (const listener of this.#listeners) listener();
  }
}

function byId(stories: KnownStory[]): Record<string, KnownStory> {
  return Object.fromEntries(stories.map((story) => [story._id, story]));
}

function isStale(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'stale-version';
}

function justChanged(): Error {
  return new Error(t('This front has just been changed elsewhere. Look at it, and then try again.'));
}
