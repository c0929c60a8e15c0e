import type { NodemailerError } from 'nodemailer';
import { isRefusalOfSite } from './refusals.ts';

// These read the errors that `failureOf` gives.

const tooFast =
  /throttl|\brate\b|ratelimit|too (?:many|much|fast|quick|frequent)|slow down|\blimit|\b4\.(?:7\.28|4\.5)\b/i;
const oneMailbox = /\b4\.[12]\.[1-9]\b|gr[ae]y-?list|\bfull\b|storage|quota/i;
const outage = /(?:going|shutting) down|not available|unavailable/i;

/** Whether the server says that letters come too fast, or answers with a 4xx that may mean it. */
export function throttleOf(failure: unknown): 'stated' | 'likely' | undefined {
  const { responseCode = 0, command, code, words } = replyIn(failure);
  // A pool does not pass on the 421 with which a server hangs up between two letters.
  if (code === 'ECONNECTION' && !command) return 'likely';
  if (responseCode < 400 || responseCode >= 500 || isRefusalOfSite(failure)) return undefined;
  if (command === 'RCPT TO' && oneMailbox.test(words)) return undefined;
  if (tooFast.test(words)) return 'stated';
  return code === 'EAUTH' || outage.test(words) ? undefined : 'likely';
}

/** Whether the next letter, to somebody else, may well be taken. */
export function concernsMailbox(failure: unknown): boolean {
  const { command, responseCode } = replyIn(failure);
  return command === 'RCPT TO' && responseCode !== 421 && !isRefusalOfSite(failure);
}

/** Some servers say that they have connections enough, and others only hang up on a new one. */
export function refusesConnection(failure: unknown, isNew: boolean): boolean {
  const { command = '', responseCode, words } = replyIn(failure);
  if (/(?:many|concurrent|simultaneous|max\w*) (?:\w+ ){0,2}(?:connections|sessions)/i.test(words))
    return true;
  return /^(?:CONN|EHLO|HELO)$/.test(command) && (isNew || responseCode !== undefined);
}

function replyIn(failure: unknown): Partial<NodemailerError> & { words: string } {
  const { command, code, responseCode, response = '' } = ((failure as Error).cause ?? {}) as NodemailerError;
  return { command, code, responseCode, words: response.replace(/\S*@\S*/g, '') };
}
