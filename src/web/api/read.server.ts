import { createContext, type RouterContextProvider } from 'react-router';
import type { Answer, CallArguments, ReadName } from '#contract/api.ts';
import type { PageContext, ReadResult } from '#contract/page-context.ts';
import type { ProblemDetails } from '#contract/problem.ts';

export const pageContext = createContext<PageContext>();

export type LoaderContext = Readonly<RouterContextProvider>;

/** Runs an API read in process as the page's audience, so the page stays cacheable. */
export async function read<Name extends ReadName>(
  context: LoaderContext,
  name: Name,
  ...input: CallArguments<Name>
): Promise<Answer<Name>> {
  return answerOrErrorPage(await context.get(pageContext).read(name, ...input));
}

/** Runs an API read as the signed-in person, which keeps the page out of the cache. */
export async function readAsSelf<Name extends ReadName>(
  context: LoaderContext,
  name: Name,
  ...input: CallArguments<Name>
): Promise<Answer<Name>> {
  return answerOrErrorPage(await context.get(pageContext).readAsSelf(name, ...input));
}

function answerOrErrorPage<Name extends ReadName>(result: ReadResult<Name>): Answer<Name> {
  if ('answer' in result) return result.answer;
  throw errorPage(result.problem);
}

/** Thrown by a loader of either kind of page. */
export function errorPage(problem: Pick<ProblemDetails, 'status'> & Partial<ProblemDetails>): Response {
  return Response.json(problem, { status: problem.status });
}
