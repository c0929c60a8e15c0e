import sharp from 'sharp';
import { ok } from './client.ts';
import { startSite } from './site.ts';

export const password = 'Test-pass1';
export const goodCard = '4242424242424242';
export const declinedCard = '4000000000000002';
export const publisherName = 'The Test Gazette';
/** An https picture address, which the server never fetches. */
export const remotePicture = 'https://pictures.example.com/harbour.jpg';

let made = 0;

export function drawPicture(width = 480, height = 320) {
  return sharp({ create: { width, height, channels: 3, background: '#1d6468' } });
}

export function articleForm(fields = {}) {
  return {
    articleTitle: `Story ${++made}`,
    articleDescription: 'The harbour reopened this morning.\n\nBoats were back by noon.',
    articleImage: remotePicture,
    publisherName,
    articleTags: ['news'],
    ...fields,
  };
}

/** A site with an admin and a publisher, and builders that go through its API. */
export async function startNewsroom(options) {
  const site = await startSite(options);
  const admin = await becomeAdmin(site);
  const publisherId = ok(
    await admin.post('/publishers', { publisherName, publisherImage: '/api/avatars/TG' }),
  ).insertedId;

  const builders = {
    async member(name = `Reader ${++made}`, email = `reader${++made}@example.com`) {
      const client = site.visitor();
      return as(
        client,
        await client.post('/auth/sign-up/email', { name, email, password, image: '/api/avatars/R' }),
      );
    },
    async staff(role, name) {
      const person = await builders.member(name);
      ok(await admin.put(`/users/${person.id}/role`, { role }));
      return person;
    },
    async passHolder(period) {
      const reader = await builders.member();
      await buyPass(reader, period);
      return reader;
    },
    /** Gives the id of a pending article. */
    submit: async (author, fields) => ok(await author.post('/articles', articleForm(fields))).insertedId,
    /** Gives the id of a live article. */
    async publish({ author = admin, isPremium = false, ...fields } = {}) {
      const id = await builders.submit(author, fields);
      ok(await admin.patch(`/approveArticles/${id}`));
      if (isPremium) ok(await admin.patch(`/makePremium/${id}`));
      return id;
    },
  };
  return Object.assign(site, { admin, publisherId }, builders);
}

export async function becomeAdmin(site, email = 'admin@example.com') {
  const token = new URL(await site.setUpLink()).searchParams.get('token');
  const form = {
    token,
    siteName: 'The Test Post',
    name: 'Duty Editor',
    email,
    password,
  };
  const client = site.visitor();
  return as(client, await client.post('/setup', form));
}

/** Pays with the test gateway, without claiming the pass. */
export async function pay(reader, period = '10days', card = goodCard) {
  const { clientSecret } = ok(await reader.post('/create-payment-intent', { packagePrice: { period } }));
  return reader.post('/test-payments/confirm', { clientSecret, card });
}

export async function buyPass(reader, period) {
  ok(await pay(reader, period));
  return ok(await reader.patch(`/userSubscriptionInfo/${reader.email}`));
}

function as(client, signedIn) {
  const { _id, email, name } = ok(signedIn).user;
  return Object.assign(client, { id: _id, email, name });
}
