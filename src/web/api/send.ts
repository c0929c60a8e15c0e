import type { Answer, CallInput, CallName } from '#contract/api.ts';
import type { ProblemDetails } from '#contract/problem.ts';

/** A failed call. `message` can be shown as it is; `status` is 0 when no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;
  readonly errors: Record<string, string>;

  constructor({ status, detail, code, errors = {} }: Omit<ProblemDetails, 'title'>) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

interface Parts {
  params?: Record<string, string>;
  query?: Record<string, string | number | string[] | undefined>;
  body?: unknown;
  file?: Blob;
  field?: string;
}

/** One request, with no session handling. Screens use `api` instead. */
export async function send<Name extends CallName>(
  name: Name,
  input: CallInput<Name> | undefined,
  token?: string,
): Promise<Answer<Name>> {
  const [method = '', path = ''] = name.split(' ');
  const parts = (input ?? {}) as Parts;
  const response = await fetch(addressOf(path, parts), {
    method,
    headers: headersFor(parts, token),
    body: bodyOf(parts),
  }).catch(failUnreachable);
  if (!response.ok) throw await errorOf(response);

  const answer: unknown = await response.json().catch(failUnreachable);
  const total = response.headers.get('X-Total-Count');
  return (total === null ? answer : { items: answer, total: Number(total) }) as Answer<Name>;
}

function addressOf(path: string, { params = {}, query = {} }: Parts): string {
  const filled = path.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key] ?? ''));
  const search = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) if (value !== undefined) search.set(key, String(value));
  return `/api${filled}?${search.toString()}`.replace(/\?$/, '');
}

function headersFor({ body }: Parts, token: string | undefined): Headers {
  const headers = new Headers();
  const antiForgery = /(?:^|; )XSRF-TOKEN=([^;]+)/.exec(document.cookie)?.[1];
  if (antiForgery) headers.set('X-XSRF-TOKEN', antiForgery);
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body !== undefined) headers.set('Content-Type', 'application/json');
  return headers;
}

function bodyOf({ body, file, field = 'image' }: Parts): BodyInit | undefined {
  if (!file) return body === undefined ? undefined : JSON.stringify(body);
  const form = new FormData();
  form.set(field, file);
  return form;
}

function failUnreachable(): never {
  throw new ApiError({
    status: 0,
    detail: 'The server could not be reached. Check your connection and try again.',
  });
}

async function errorOf(response: Response): Promise<ApiError> {
  // A proxy in front of the site answers in its own format.
  const problem = (await response.json().catch(() => null)) as Partial<ProblemDetails> | null;
  const detail =
    problem?.detail ?? `The server could not do this (error ${response.status}). Please try again.`;
  return new ApiError({ ...problem, status: response.status, detail });
}
