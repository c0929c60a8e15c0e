import { expect, test } from 'vitest';
import { departureOf } from '../generators/api-requests.ts';
import { pinOf } from '../support/releases.ts';

const submission = pinOf('0.1.0').openApi().paths['/api/articles'].post;
const judge = (status, body, type = 'application/json') =>
  departureOf(submission, { status, body, headers: new Headers({ 'content-type': type }) });

test('the check of generated requests tells an answer that departs from the OpenAPI file', () => {
  expect(judge(200, { insertedId: 'a' })).toBeUndefined();
  expect(judge(200, { insertedId: 7 })).toMatch(/insertedId/);
  expect(judge(200, {})).toMatch(/insertedId/);
  expect(judge(200, { insertedId: 'a', secret: 'b' })).toMatch(/secret/);
  expect(judge(201, { insertedId: 'a' })).toMatch(/status/);
  expect(judge(400, { message: 'No' })).toMatch(/type/);
});
