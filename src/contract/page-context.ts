import type { Answer, CallArguments, ReadName } from './api.ts';
import type { Audience } from './choices.ts';
import type { Language } from './language.ts';
import type { ProblemDetails } from './problem.ts';

export type ReadResult<Name extends ReadName> = { answer: Answer<Name> } | { problem: ProblemDetails };

export type Read = <Name extends ReadName>(
  name: Name,
  ...input: CallArguments<Name>
) => Promise<ReadResult<Name>>;

/** Where the server puts a page's inset: the HTML at another address, which changes more often than the page. */
// verbatim: HTML
export const insetMark = '<template data-inset=""></template>';

/** Where a browser finds the loader of islands. */
export interface LoaderScripts {
  entry: string;
  imports: string[];
  /** What development must run first. */
  before?: string[];
}

/** All that a page may ask of the server while it renders. */
export interface PageContext {
  audience: Audience;
  /** A visitor who has a day of premium reading from a library's link. They have cached pages of their own. */
  isGuest: boolean;
  /** The server's clock, as an ISO instant. */
  now: string;
  /** Marks the inline scripts of a working page, which the content security policy may then allow. */
  nonce: string;
  loaderScripts: LoaderScripts;
  /** The pages are bundled apart from the server, and must be told where to find the language. */
  currentLanguage: () => Language;
  /** Reads as the audience, with no identity, so that the page can be cached and shared. */
  read: Read;
  /** Reads as the signed-in person. A page that does so is never cached. */
  readAsSelf: Read;
  /** Takes a reading page, and names its inline scripts. As the body of a response it would be streamed for nothing. */
  takeDocument: (html: string, inlineScripts: readonly string[], insets?: string[]) => void;
  /** Says that the answer is a working page, which a reader with a language of their own gets in that. */
  markAsWorking: () => void;
  /** Says that the page is to be rendered again, in another of the paper's languages. */
  askForLanguage: (tag: string) => void;
  reportError: (error: unknown) => void;
}

export type RenderPage = (request: Request, context: PageContext) => Promise<Response>;
