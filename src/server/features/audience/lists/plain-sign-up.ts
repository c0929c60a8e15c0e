import type { FastifyRequest } from 'fastify';
import { signUpForm, type SignUp } from '#contract/calls/lists.ts';
import { signUpPath, type SignUpTrouble } from '#contract/lists.ts';
import { Problem } from '#server/platform/http/problem.ts';

const troubles: Partial<Record<number, SignUpTrouble>> = { 409: 'closed', 429: 'limit' };

/** A form without a script can show no refusal, so this gives the address of a page that tells the outcome. */
export async function answerPlainForm(
  { body, headers: { referer = '' } }: FastifyRequest,
  listId: string,
  ask: (signUp: SignUp) => Promise<void>,
): Promise<string> {
  const from = URL.canParse(referer) ? new URL(referer).pathname : '/';
  const page = (outcome: SignUpTrouble | 'asked'): string =>
    `${signUpPath(listId)}&${String(new URLSearchParams({ outcome, from }))}`;
  const email = new URLSearchParams(Buffer.isBuffer(body) ? body.toString() : '').get('email');
  const { data } = signUpForm.safeParse({ email, listIds: [listId] });
  if (!data) return page('address');
  try {
    await ask(data);
    return page('asked');
  } catch (error) {
    const trouble = error instanceof Problem && troubles[error.status];
    if (trouble) return page(trouble);
    throw error;
  }
}
