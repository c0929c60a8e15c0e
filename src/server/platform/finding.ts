/** One result of `broadsheet doctor`. It never holds a secret. */
export type Finding = { subject: string; says: string } & (
  | { state: 'ok' | 'off' }
  | { state: 'warning' | 'failed'; fix: string }
);
