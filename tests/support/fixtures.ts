import { afterAll, expect, onTestFinished } from 'vitest';
import { startNewsroom } from './newsroom.ts';

/** One newsroom that a file's tests share. */
export async function newsroomForFile(options) {
  const site = await startNewsroom(options);
  afterAll(() => site.stop());
  return site;
}

/** A site that ends with the test, for one that needs its own settings or counts everything. */
export async function siteForTest(options, start = startNewsroom) {
  const site = await start(options);
  onTestFinished(() => site.stop());
  return site;
}

export function expectProblem(answer, status, detail = /\w/) {
  expect(answer.status, answer.text.slice(0, 300)).toBe(status);
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(answer.body.detail).toMatch(detail);
}

export function expectFieldError(answer, field, message = /\w/, status = 400) {
  expectProblem(answer, status);
  expect(answer.body.errors).toHaveProperty([field]);
  expect(answer.body.errors[field]).toMatch(message);
}

export const idsOf = (items) => items.map(({ _id }) => _id);
export const statusesOf = (answers) => answers.map(({ status }) => status).sort();
export const atOnce = (count, ask) => Promise.all(Array.from({ length: count }, (_, index) => ask(index)));
