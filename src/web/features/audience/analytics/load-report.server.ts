import type { LoaderFunctionArgs } from 'react-router';
import type { Report } from '#contract/calls/analytics.ts';
import { pageContext, readAsSelf } from '#web/api/read.server.ts';

export interface ReportPage {
  report: Report;
  /** A range that cannot be shown, as it was typed. The report then covers the usual days. */
  refused?: { from: string | undefined; to: string | undefined; reason: string };
}

export async function loadReport(
  { context, url }: Pick<LoaderFunctionArgs, 'context' | 'url'>,
  of: Report['of'],
): Promise<ReportPage> {
  const [from, to] = ['from', 'to'].map((name) => url.searchParams.get(name) ?? undefined);
  const result = await context
    .get(pageContext)
    .readAsSelf('GET /analytics/report', { query: { from, to, of } });
  if ('answer' in result) return { report: result.answer };
  return {
    report: await readAsSelf(context, 'GET /analytics/report', { query: { of } }),
    refused: { from, to, reason: result.problem.detail },
  };
}
