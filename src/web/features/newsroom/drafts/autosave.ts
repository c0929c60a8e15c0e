import type { DraftText } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { refusalOf } from '#web/api/api.ts';
import { randomId } from '#web/api/random-id.ts';
import { ApiError } from '#web/api/send.ts';
import { failureMessage } from '#web/ui/failure-message.ts';
import { isSameText } from './draft-text.ts';
import { dropCopy, isStale, keepCopy, type LocalCopy, sendCopy } from './local-copies.ts';
import type { OpenedDraft } from './open-draft.ts';

export interface SaveState {
  draftId: string;
  phase: 'untouched' | 'saving' | 'saved' | 'unreachable' | 'signedOut' | 'refused' | 'stale';
  /** Neither the server nor this browser's storage holds the text. */
  isAtRisk: boolean;
  refusal?: string;
}

const delayMs = { pause: 1000, longest: 10_000, retry: 10_000, beforeSubmit: 3000 };
const mostUnsent = 5;

/** Holds each change in this browser at once, and until the server has it. */
export class Autosave {
  state: SaveState;
  /** The newest text. */
  text: DraftText;
  private copy: LocalCopy;
  private step = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | undefined;
  private sending = Promise.resolve();
  private isQueued = false;
  private readonly listeners = new Set<() => void>();

  constructor({ authorId, draftId, articleId, articleVersion, version, text }: OpenedDraft) {
    const sitting = randomId();
    this.copy = { authorId, draftId, articleId, articleVersion, version, sitting, editedAt: '', unsent: [] };
    this.text = text;
    this.state = { draftId, phase: version > 0 ? 'saved' : 'untouched', isAtRisk: false };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes over the copy of an earlier sitting. */
  adopt(leftover: LocalCopy): void {
    this.step = leftover.unsent.at(-1)?.step ?? 0;
    this.hold({ unsent: leftover.unsent, editedAt: leftover.editedAt }, 'saving');
    if (!this.state.isAtRisk) dropCopy(leftover);
    void this.flush();
  }

  change(text: DraftText, keepsEarlier = false): void {
    if (isSameText(text, this.text)) return;
    const { unsent } = this.copy;
    const isLargeDeletion = this.text.articleBody.length - text.articleBody.length > largeCut(this.text);
    const earlier = isLargeDeletion ? unsent.slice(1 - mostUnsent) : unsent.slice(0, -1);
    const newest = { text, step: ++this.step, keepsEarlier: keepsEarlier || !!unsent.at(-1)?.keepsEarlier };
    const { phase } = this.state;
    this.text = text;
    this.hold(
      { unsent: [...earlier, newest], editedAt: new Date().toISOString() },
      phase === 'untouched' || phase === 'saved' ? 'saving' : phase,
    );
    this.waitingSince ??= Date.now();
    this.flushIn(Math.min(delayMs.pause, this.waitingSince + delayMs.longest - Date.now()));
  }

  /** Sends what is unsent, after any save that is under way. `state` tells how it went. */
  flush = (): Promise<void> => {
    clearTimeout(this.timer);
    this.waitingSince = undefined;
    // One save waits at most, or each pause in the typing would add its own time limit to a stall.
    if (!this.isQueued) this.sending = this.sending.then(() => this.send());
    this.isQueued = true;
    return this.sending;
  };

  /** Runs `send`, which hands the text to the editors. What is typed meanwhile is still kept. */
  async submit<Result>(send: (draftId: string) => Promise<Result>): Promise<Result> {
    const { step } = this;
    // The submission carries the whole text, so a save that hangs need not hold it up.
    await Promise.race([this.flush(), new Promise((resolve) => setTimeout(resolve, delayMs.beforeSubmit))]);
    if (this.state.phase === 'stale') throw new Error(t('Choose first which of the two texts to keep.'));
    const result = await send(this.copy.draftId);
    this.settle(step, this.copy.version);
    return result;
  }

  /** Saves this text over `version`, which goes to the history. Version 0 begins a draft of its own. */
  keepMine(version: number): Promise<void> {
    dropCopy(this.copy);
    const draftId = version === 0 ? randomId() : this.copy.draftId;
    const unsent = this.copy.unsent.map((entry) => ({ ...entry, keepsEarlier: true }));
    this.hold({ draftId, version, unsent }, 'saving');
    return this.flush();
  }

  /** Goes on from the other text, once the history has this one. */
  async takeTheirs(text: DraftText, version: number): Promise<void> {
    await sendCopy(this.copy).catch((error: unknown) => {
      if (!isStale(error)) throw error;
    });
    this.text = text;
    this.settle(this.step, version);
  }

  /** After the draft was discarded, so that no save brings it back. */
  forget(): void {
    this.settle(this.step, 0);
  }

  private async send(): Promise<void> {
    this.isQueued = false;
    const sent = this.copy.unsent.at(-1);
    if (!sent || this.state.phase === 'stale') return;
    try {
      this.settle(sent.step, await sendCopy(this.copy));
    } catch (error) {
      this.report({ phase: phaseAfter(error), refusal: failureMessage(error) });
      // Once the form is closed, My Articles or the next opening sends the copy.
      if (this.listeners.size > 0) this.flushIn(delayMs.retry);
    }
  }

  private settle(lastStep: number, version: number): void {
    const unsent = this.copy.unsent.filter(({ step }) => step > lastStep);
    this.hold({ version, unsent }, unsent.length > 0 ? 'saving' : 'saved');
  }

  private hold(changes: Partial<LocalCopy>, phase: SaveState['phase']): void {
    this.copy = { ...this.copy, ...changes };
    const isKept = keepCopy(this.copy);
    this.report({ phase, draftId: this.copy.draftId, isAtRisk: !isKept && this.copy.unsent.length > 0 });
  }

  private report(changes: Partial<SaveState>): void {
    const state = { ...this.state, ...changes };
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    for (const listener of this.listeners) listener();
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), ms);
  }
}

function largeCut({ articleBody }: DraftText): number {
  return Math.min(200, articleBody.length / 2);
}

function phaseAfter(error: unknown): SaveState['phase'] {
  if (isStale(error)) return 'stale';
  if (refusalOf(error)) return 'signedOut';
  return error instanceof ApiError && error.status >= 400 && error.status < 500 ? 'refused' : 'unreachable';
}
