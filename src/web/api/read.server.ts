import { createContext, data, type RouterContextProvider } from 'react-router';
import type { Answer, CallArguments, ReadName } from '#contract/api.ts';
import type { PageContext, ReadResult } from '#contract/page-context.ts';

export const pageContext = createContext<PageContext>();

type LoaderContext = Readonly<RouterContextProvider>;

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
  throw data(result.problem, result.problem.status);
}
