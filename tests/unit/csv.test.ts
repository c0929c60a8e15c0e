import { expect, test } from 'vitest';
import { writeCsv } from '#server/platform/csv.ts';

test.each([
  ['=1+1', `"'=1+1"`],
  ['+44 harbour', `"'+44 harbour"`],
  ['-3 degrees', `"'-3 degrees"`],
  ['@desk', `"'@desk"`],
  ['  =1', `"'  =1"`],
  ['\tcmd', `"'\tcmd"`],
  ['＝1', `"'＝1"`],
  ['Tides;=1', `"Tides;'=1"`],
  ['Say "aye",\nor 否', '"Say ""aye"",\nor 否"'],
  [-3.5, '-3.5'],
  [null, ''],
])('%j is written as %s', (value, field) => {
  expect(writeCsv([{ header: 'A', cell: () => value }], [{}])).toBe(`\uFEFF"A"\r\n${field}\r\n`);
});
