import { STATUS_CODES } from 'node:http';
import type { ProblemDetails } from '#contract/problem.ts';

interface Particulars {
  code?: string;
  errors?: Record<string, string>;
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** A refusal whose message is meant for the person who asked. */
export class Problem extends Error {
  readonly status: number;
  readonly particulars: Particulars;

  constructor(status: number, detail: string, particulars: Particulars = {}) {
    super(detail, { cause: particulars.cause });
    this.status = status;
    this.particulars = particulars;
  }

  get details(): ProblemDetails {
    const { code, errors } = this.particulars;
    return {
      title: STATUS_CODES[this.status] ?? 'Error',
      status: this.status,
      detail: this.message,
      code,
      errors,
    };
  }
}

export function invalidField(field: string, message: string, status = 400): Problem {
  return new Problem(status, message, { errors: { [field]: message } });
}

export function invalidFields(issues: { path: PropertyKey[]; message: string }[], whole: string): Problem {
  const errors: Record<string, string> = {};
  for (const { path, message } of issues.slice(0, 100)) {
    // A fault in a list's item is a fault of that list's field.
    const listAt = path.findIndex((step) => /^\d+$/.test(String(step)));
    errors[(listAt < 0 ? path : path.slice(0, listAt)).join('.') || whole] ??= message;
  }
  return new Problem(400, Object.values(errors).join('; '), { errors });
}

export function notFound(what: string): Problem {
  return new Problem(404, `There is no such ${what}.`);
}

export function conflict(detail: string, code?: string): Problem {
  return new Problem(409, detail, { code });
}
