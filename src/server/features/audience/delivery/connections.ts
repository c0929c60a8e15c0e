import type { Posting } from '#server/features/base/mail/letter.ts';
import type { BulkLine, Mail } from '#server/features/base/mail/mail.ts';
import { refusesConnection } from '#server/features/base/mail/throttles.ts';
import { second } from '#server/platform/clock.ts';

export interface Connections {
  /** How many more letters can be under way. */
  free: () => number;
  /** False if the server wants no further connection. The letter has then not been sent. */
  deliver: (posting: Posting) => Promise<boolean>;
  closeIdle: () => void;
}

/** Also the most letters that a crash can repeat. */
export const lettersInFlight = 8;
const crowdedMs = 10 * second;

/** Opens one more with each letter that is taken, until the server objects, and then only now and again. */
export function openConnections(mail: Mail): Connections {
  const idle: BulkLine[] = [];
  let busy = 0;
  let allowed = 2;
  let crowdedUntil = 0;

  function closeBeyond(count: number): void {
    while (idle.length > 0 && idle.length + busy > count) idle.shift()?.close();
  }

  return {
    free: () => allowed - busy,
    async deliver(posting) {
      const used = idle.pop();
      const line = used ?? mail.openBulk();
      let isRefused = false;
      busy++;
      try {
        await line.deliver(posting);
        if (performance.now() > crowdedUntil) allowed = Math.min(allowed + 1, lettersInFlight);
        return true;
      } catch (error) {
        const others = idle.length + busy - 1;
        if (others === 0 || !refusesConnection(error, !used)) throw error;
        isRefused = true;
        allowed = Math.min(allowed, others);
        crowdedUntil = performance.now() + crowdedMs;
        return false;
      } finally {
        busy--;
        if (isRefused) line.close();
        else idle.push(line);
        closeBeyond(allowed);
      }
    },
    closeIdle: () => closeBeyond(0),
  };
}
