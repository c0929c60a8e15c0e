import { ApiError } from '#web/api/send.ts';

/** Whether a write failed because someone else changed or removed its subject first. */
export function isOvertaken(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.status === 409 || error.status === 404);
}
