import { ok } from './client.ts';

/** Publishes a story with running coverage. `post` gives the id of a new update. */
export async function liveStory(site, fields) {
  const id = await site.publish({ isLiveBlog: true, ...fields });
  const updates = `/approvedArticles/${id}/updates`;
  return {
    id,
    updates,
    path: ok(await site.admin.get(`/approvedArticles/${id}`)).path,
    post: async (words, by = site.admin, more = {}) =>
      ok(await by.post(updates, { body: `<p>${words}</p>`, ...more })).insertedId,
  };
}
