import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
} from 'react-router';
import { withPictureFirst } from '#web/screens/shell/picture-first.server.ts';
import { pageContext } from './api/read.server.ts';
import { documentOf } from './document.server.tsx';

export default async function renderDocument(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const { audience, nonce, takeDocument } = context.get(pageContext);
  const html = await documentOf(router, request.url, nonce);
  // A visitor's page reads without scripts. A member's menu waits for them.
  takeDocument(audience === 'visitor' ? withPictureFirst(html, nonce) : html);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  return new Response(null, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { context }) => {
  if (!isRouteErrorResponse(error)) context.get(pageContext).reportError(error);
};
