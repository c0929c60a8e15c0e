import { createRequestHandler, RouterContextProvider } from 'react-router';
import * as build from 'virtual:react-router/server-build';
import { findLanguageWith } from '#contract/language.ts';
import type { RenderPage } from '#contract/page-context.ts';
import { pageContext } from './api/read.server.ts';
import { renderReadingPage } from './reading/render-reading-page.server.tsx';

const handleRequest = createRequestHandler(build, import.meta.env.MODE);

/** The one function through which the server renders a page. */
export const renderPage: RenderPage = async (request, page) => {
  findLanguageWith(page.currentLanguage);
  const context = new RouterContextProvider();
  context.set(pageContext, page);
  return (await renderReadingPage(context, new URL(request.url))) ?? handleRequest(request, context);
};
