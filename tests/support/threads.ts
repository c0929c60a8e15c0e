import { ok } from './client.ts';

/** Comments on, with none held for being a newcomer's. */
export async function takeComments(site, settings = {}) {
  const open = { isOn: true, who: 'verified', approval: 'none', closeAfterDays: 0, showsRatings: true };
  ok(await site.admin.patch('/site/comments', { ...open, ...settings }));
}

/** A live story. `say` gives the id of a new comment. */
export async function storyWithThread(site, fields) {
  const id = await site.publish(fields);
  const { path } = ok(await site.admin.get(`/approvedArticles/${id}`));
  const comments = `/approvedArticles/${id}/comments`;
  const say = async (writer, text, parentId) => ok(await writer.post(comments, { text, parentId }))._id;
  return { id, path, comments, say };
}
