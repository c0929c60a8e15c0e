import { beforeEach, expect, test } from 'vitest';
import { switchOnSecondFactor } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { articleForm, password } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const defaults = ok(await admin.get('/site/settings'));
const set = async (settings) => ok(await admin.patch('/site/settings', settings));
const submit = (author) => author.post('/articles', articleForm());
const edit = (author, id) => author.patch(`/myArticles/${id}`, articleForm());
const decline = async (id) => ok(await admin.patch(`/declineArticles/${id}`, { declineReason: 'Thin.' }));
const signIn = ({ email }, client = site.visitor()) =>
  client.post('/auth/sign-in/email', { email, password });
const paper = async () => ok(await site.visitor().get('/site'));
beforeEach(() => set(defaults));

test('the limit on pending articles is exact for submissions made at once, and spares admins', async () => {
  expect(defaults).toMatchObject({ pendingLimit: 25, takesSubmissions: true });
  expectFieldError(await admin.patch('/site/settings', { pendingLimit: 0 }), 'pendingLimit', /from 1 to/);
  await set({ pendingLimit: 3 });
  const author = await site.member();
  expect(statusesOf(await atOnce(8, () => submit(author)))).toEqual([200, 200, 200, 409, 409, 409, 409, 409]);
  expectProblem(await submit(author), 409, /3 articles waiting for review/);
  expect(statusesOf(await atOnce(4, () => submit(admin)))).toEqual([200, 200, 200, 200]);
});

test('resubmitting and restoring count against the limit, and editing what is pending or live does not', async () => {
  await set({ pendingLimit: 1 });
  const author = await site.member();
  const live = await site.publish({ author });
  const declined = await site.submit(author);
  await decline(declined);
  const binned = await site.submit(author);
  ok(await author.delete(`/myArticles/${binned}`));
  const pending = await site.submit(author);
  expectProblem(await edit(author, declined), 409, /1 article waiting/);
  expectProblem(await author.patch(`/restoreArticles/${binned}`), 409, /1 article waiting/);
  ok(await edit(author, pending));
  ok(await edit(author, live));
  await decline(pending);
  expect(statusesOf(await Promise.all([edit(author, declined), submit(author)]))).toEqual([200, 409]);
});

test('closed submissions are announced, and let in only admins and the changes that they asked for', async () => {
  const author = await site.member();
  const [declined, wanted] = await atOnce(2, () => site.submit(author));
  await decline(declined);
  ok(await admin.patch(`/requestChanges/${wanted}`, { note: 'Name the source.' }));
  await set({ takesSubmissions: false });
  expect((await author.page('/addArticles')).text).toContain('Submissions are closed');
  expectProblem(await submit(author), 409, /closed/);
  expectProblem(await edit(author, declined), 409, /closed/);
  ok(await edit(author, wanted));
  ok(await submit(admin));
});

test('a suspension ends every session, and only the right password learns of it', async () => {
  const member = await site.member();
  const { token } = ok(await member.post('/jwt'));
  ok(await admin.put(`/users/${member.id}/suspension`));
  expectProblem(await member.get('/me'), 401);
  expectProblem(await site.visitor().get('/me', { authorization: `Bearer ${token}` }), 401);
  expectProblem(await signIn(member), 409, /This account is suspended/);
  expectProblem(await member.post('/auth/sign-in/email', { email: member.email, password: 'Wrong-1' }), 401);
  expectProblem(await admin.patch(`/users/${member.id}`), 409, /reinstate it first/);

  ok(await admin.delete(`/users/${member.id}/suspension`));
  expectProblem(await member.get('/me'), 401);
  expect(ok(await signIn(member)).user.isAdmin).toBe(false);
});

test('a suspension stops a sign-in that waits for its code', async () => {
  const member = await site.member();
  const { nextCode } = await switchOnSecondFactor(site, member);
  const client = site.visitor();
  ok(await signIn(member, client));
  ok(await admin.put(`/users/${member.id}/suspension`));
  expectProblem(await client.post('/auth/sign-in/code', { code: nextCode() }), 409, /suspended/);
});

test('an admin cannot be suspended, and the last cannot be demoted', async () => {
  expectProblem(await admin.put(`/users/${admin.id}/suspension`), 409, /admin cannot be suspended/);
  expectProblem(await admin.delete(`/users/${admin.id}/admin`), 409, /last admin/);
  expect(ok(await admin.get('/me')).isAdmin).toBe(true);
});

test('tags added at once are all kept, each with a label and a value of its own', async () => {
  const labels = ['C++', 'C#', 'Städte, Dörfer', '🙂'];
  await atOnce(4, (index) => admin.post('/tags', { label: labels[index] }));
  const added = (await paper()).tags.slice(16);
  expect(added.map(({ value }) => value).sort()).toEqual(['c', 'c-2', 'städte-dörfer', 'tag']);
  expectFieldError(await admin.post('/tags', { label: 'STÄDTE, dörfer' }), 'label', /already/, 409);
  expectFieldError(await admin.patch('/tags/c', { label: 'news' }), 'label', /already/, 409);
  expectFieldError(await admin.post('/tags', { label: ' ' }), 'label', /required/);
});

test('a tag that is moved takes its place among the sections of the front page', async () => {
  const values = async () => (await paper()).tags.map(({ value }) => value);
  const [first, ...others] = await values();
  const last = others.pop();
  const sectionLink = `href="/tags/${encodeURIComponent(last)}"`;
  expect((await site.visitor().page('/')).text).not.toContain(sectionLink);
  ok(await admin.put(`/tags/${encodeURIComponent(last)}/place`, { place: 1 }));
  expect((await site.visitor().page('/')).text).toContain(sectionLink);
  ok(await admin.put(`/tags/${first}/place`, { place: 100 }));
  expect(await values()).toEqual([last, ...others, first]);
});

test('an article shows the new label of its tag, and still does once the tag is removed', async () => {
  const id = await site.publish({ articleTags: ['worldNews'] });
  const html = async (path) => (await site.visitor().page(path)).text;
  expect(await html(`/articlesDetails/${id}`)).toContain('# World News');
  ok(await admin.patch('/tags/worldNews', { label: 'Abroad' }));
  expect(await html(`/articlesDetails/${id}`)).toContain('# Abroad');

  ok(await admin.delete('/tags/worldNews'));
  expect(await html(`/articlesDetails/${id}`)).toContain('# Abroad');
  expect(await html('/allArticles')).not.toContain('value="worldNews"');
  expect(await html('/allArticles?tags=worldNews')).not.toContain('>worldNews<');
  expect(ok(await admin.post('/tags', { label: 'Abroad' })).insertedId).toBe('worldNews');
  expect((await paper()).removedTags).toEqual([]);
});
