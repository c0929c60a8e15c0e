import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { encodings } from '#contract/encodings.ts';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fileOf, folderOf } from '../support/import-files.ts';

const site = await newsroomForFile();
const prose = 'The council said that the work on the eastern wall of the harbour was nearly done. ';
let stories = 0;

async function imported(title, body, savedAs, options) {
  const slug = `story-${++stories}`;
  const csv = iconv.encode(`slug;title;date;body\r\n${slug};${title};2024-03-14;${body}\r\n`, savedAs);
  const report = await runImport(site.platform, { path: fileOf(csv, 'stories.csv'), ...options });
  return { ...report, title: ok(await site.admin.get(`/approvedArticles/${slug}`)).articleTitle };
}

test.each([
  ['windows-1251', 'Новый мост через реку', 'Движение откроют в понедельник утром.'],
  ['koi8-r', 'Новый мост через реку', 'Движение откроют в понедельник утром.'],
  ['windows-1250', 'Nowy most już działa', 'Ruch zostanie wznowiony w środę, a łodzie wrócą później.'],
  ['windows-1252', 'It’s open, for £5', prose],
  ['windows-1253', 'Το λιμάνι άνοιξε', 'Οι βάρκες γύρισαν το μεσημέρι.'],
  ['windows-1254', 'Liman yeniden açıldı', 'Tekneler öğleye doğru döndü.'],
  ['windows-1256', 'افتتاح الميناء', 'عادت القوارب عند الظهر.'],
  ['cp932', '港が再開', '船は昼までに戻りました。'],
  ['gb18030', '港口重新开放', '船只在中午前返回。'],
  ['cp949', '항구가 다시 열렸다', '배들은 정오에 돌아왔다.'],
])('a file in %s is detected, and the report says that this is a guess', async (encoding, title, body) => {
  expect(await imported(title, body, encoding)).toMatchObject({
    title,
    encodings: { [encoding]: 1 },
    warnings: [expect.stringContaining(`stories.csv: Its encoding was taken to be ${encoding}, which gives`)],
  });
});

test.each(['It’s open', 'A café', 'Plain'])('English in UTF-8 keeps %s, without a warning', async (title) => {
  const report = await imported(title, prose.repeat(20), 'utf-8');
  expect(report).toMatchObject({ title, encodings: { 'utf-8': 1 }, warnings: [] });
});

test('the encoding is detected also when many plain rows come first', async () => {
  const rows = `title,body\nPlain,${prose.repeat(1200)}\nСтарый мост,Движение откроют в понедельник утром.\n`;
  const path = fileOf(iconv.encode(rows, 'windows-1251'));
  expect((await runImport(site.platform, { path, dryRun: true })).encodings).toEqual({ 'windows-1251': 1 });
});

test('a named encoding is used, and the report says if it loses letters', async () => {
  expect(await imported('Łąka', 'Text.', 'cp852', { encoding: 'CP852' })).toMatchObject({
    title: 'Łąka',
    encodings: { cp852: 1 },
    warnings: [],
  });
  const { warnings } = await imported('A café', 'Text.', 'windows-1252', { encoding: 'utf-8' });
  expect(warnings).toEqual([expect.stringContaining('Read as utf-8, it has characters that are lost')]);
});

test('each file has its own encoding, and one that is not imported is not counted', async () => {
  const path = folderOf({
    'a.csv': 'email,name\na@example.com,Zoë\n',
    'b.csv': iconv.encode('email,name\nb@example.com,Zoë\n', 'utf-16'),
    'notes.txt': iconv.encode('Заметки о переезде сайта', 'windows-1251'),
  });
  expect((await runImport(site.platform, { path })).encodings).toEqual({ 'utf-8': 1, 'utf-16': 1 });
});

test('a file that is not text is passed over, and refused where text is needed', async () => {
  const program = Buffer.from(Array.from({ length: 4096 }, (_, index) => (index * 7) % 256));
  const beside = folderOf({ 'a.csv': 'email\nc@example.com\n', 'site.db': program });
  expect((await runImport(site.platform, { path: beside })).created).toEqual({ users: 1 });
  const posts = 'post_id,post_date,is_published,title\n1.a,2024-03-14,true,A\n';
  await expect(
    runImport(site.platform, { path: folderOf({ 'posts.csv': posts, 'posts/1.a.html': program }) }),
  ).rejects.toThrow('posts/1.a.html does not seem to be text. If it is, name its encoding');
});

test('a short file that misleads the detector says so, and is right once its encoding is named', async () => {
  const path = fileOf(iconv.encode('email,name\nzoe@example.com,Zoë Sample\n', 'windows-1252'));
  const { warnings } = await runImport(site.platform, { path, dryRun: true });
  expect(warnings).toEqual([
    expect.stringMatching(/taken to be .*, which gives “.”\. If that is wrong, name/),
  ]);
  await runImport(site.platform, { path, encoding: 'windows-1252' });
  expect(ok(await site.admin.get('/users')).map(({ name }) => name)).toContain('Zoë Sample');
});

test('every encoding on offer can be decoded', () => {
  expect(Object.keys(encodings).filter((name) => !iconv.encodingExists(name))).toEqual([]);
});
