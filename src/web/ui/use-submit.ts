import { useRef, useState } from 'react';
import { failureMessage } from './failure-message.ts';

export interface Submission<Arguments extends unknown[]> {
  /** Never rejects, and does nothing while an earlier run is under way. */
  submit: (...input: Arguments) => Promise<void>;
  isBusy: boolean;
  /** Why the last run failed, in words to show. */
  failure: string | undefined;
}

/** Runs `work` once however often it is asked to. `Form` uses it, and so can a lone button. */
export function useSubmit<Arguments extends unknown[]>(
  work: (...input: Arguments) => Promise<unknown>,
): Submission<Arguments> {
  // State changes too late to stop the second click of a double click.
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function submit(...input: Arguments): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work(...input);
    } catch (error) {
      setFailure(failureMessage(error));
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }

  return { submit, isBusy, failure };
}
