import { afterAll, expect, test } from 'vitest';
import { day, hour, minute } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, password } from '../support/newsroom.ts';

const smtp = await startSmtp();
afterAll(smtp.stop);
const site = await newsroomForFile({ env: smtp.env });
const { admin } = site;

const inbox = async (person, query = '') => ok(await person.get(`/notifications${query}`));
const about = async (person, id) => (await inbox(person)).filter(({ articleId }) => articleId === id);
const unread = async (person) => ok(await person.get('/notifications/unread')).count;
const note = async (person, id, text) => ok(await person.post(`/articles/${id}/notes`, { text }));
const decline = async (id, declineReason) =>
  ok(await admin.patch(`/declineArticles/${id}`, { declineReason }));

async function letters({ email }, words) {
  await site.catchUp();
  return smtp.lettersTo(email).filter(({ subject }) => subject.includes(words));
}

test('editors hear of a submission and the author of the decision, by mail too, with no text in it', async () => {
  const author = await site.member('Harbour Desk');
  const id = await site.submit(author, { articleTitle: 'Tides <b>', articleDescription: 'Secret words.' });
  expect(await inbox(author)).toEqual([]);
  expect(await about(admin, id)).toMatchObject([
    { headline: 'Harbour Desk submitted “Tides <b>”', isRead: false },
  ]);

  await decline(id, 'You wrote: Secret words.');
  expect(await inbox(author)).toMatchObject([{ kind: 'declined', text: 'You wrote: Secret words.' }]);
  expect(await about(admin, id)).toMatchObject([{ isRead: true }]);
  const sent = [...(await letters(admin, 'Tides')), ...(await letters(author, 'Tides'))];
  expect(sent).toHaveLength(2);
  for (const { text, html } of sent) {
    expect(text + html).not.toContain('Secret');
    expect(html).not.toContain('<b>');
    expect(text).toMatch(/Turn these e-mails off:\n\S+\/notifications\n/);
  }
});

test('news of an approval leads to the article while it is live, and goes with it to the bin', async () => {
  const author = await site.member();
  const id = await site.publish({ author });
  expect(await inbox(author)).toMatchObject([{ path: `/articlesDetails/${id}` }]);
  ok(await admin.patch(`/unpublishArticles/${id}`));
  const own = { path: '/myArticles' };
  expect(await inbox(author)).toMatchObject([own, own]);
  ok(await author.delete(`/myArticles/${id}`));
  expect(await unread(author)).toBe(0);
});

test('whoever turns the mail off is still told in the site', async () => {
  const author = await site.member();
  const id = await site.submit(author);
  ok(await author.put('/me/mail', { wantsMail: false }));
  await note(admin, id, 'Who says so?');
  expect(await letters(author, 'note')).toEqual([]);
  expect(await unread(author)).toBe(1);
  ok(await author.put('/me/mail', { wantsMail: true }));
  await note(admin, id, 'And when?');
  expect(await letters(author, 'note')).toHaveLength(1);
});

test('one author causes a letter an hour for each article and kind, and ten in a day', async () => {
  const author = await site.member('Eager Desk');
  const id = await site.submit(author);
  await atOnce(5, (number) => note(author, id, `Note ${number}`));
  for (let edit = 0; edit < 3; edit++) ok(await author.patch(`/myArticles/${id}`, articleForm()));
  expect(await letters(admin, 'Eager Desk')).toHaveLength(2);
  expect(await about(admin, id)).toHaveLength(2);

  await atOnce(10, () => site.submit(author));
  const sent = await letters(admin, 'Eager Desk');
  expect(sent).toHaveLength(10);
  expect(sent.filter(({ text }) => text.includes('shows only on the site'))).toHaveLength(1);
  await site.submit(await site.member('Calm Desk'));
  expect(await letters(admin, 'Calm Desk')).toHaveLength(1);
  site.clock.advance(day + minute);
  await note(author, id, 'Any news?');
  expect(await letters(admin, 'Eager Desk')).toHaveLength(11);
});

test('a former admin sees nothing of the desk', async () => {
  const editor = await site.member();
  ok(await admin.patch(`/users/${editor.id}`));
  await site.submit(admin);
  expect(await unread(editor)).toBe(1);
  ok(await admin.delete(`/users/${editor.id}/admin`));
  expect(await inbox(editor)).toEqual([]);
});

test('notifications are paged, marked as read only by their owner, and dropped after 90 days', async () => {
  const author = await site.member();
  for (const id of await atOnce(3, () => site.submit(author))) await note(admin, id, 'Seen.');
  const [newest, middle, oldest] = await inbox(author);
  expect(await inbox(author, '?limit=2&page=2')).toEqual([oldest]);
  expect((await admin.patch(`/notifications/${oldest._id}`)).status).toBe(404);
  expect(ok(await author.patch(`/notifications/${oldest._id}`)).modifiedCount).toBe(1);
  ok(await author.patch('/notifications', { upTo: middle._id }));
  expect(ok(await author.get('/notifications/unread'))).toEqual({ count: 1, newest });

  site.clock.advance(90 * day + hour);
  await site.catchUp();
  ok(await author.post('/auth/sign-in/email', { email: author.email, password }));
  expect(await inbox(author)).toEqual([]);
});
