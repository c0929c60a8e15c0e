/** Every error answer, as `application/problem+json` (RFC 9457). */
export interface ProblemDetails {
  title: string;
  status: number;
  /** One plain sentence that can be shown as it is. */
  detail: string;
  /** For a program that must tell causes apart. */
  code?: string;
  /** A message for each field that failed. */
  errors?: Record<string, string>;
}
