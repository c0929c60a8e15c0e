import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { drawPicture } from '../support/newsroom.ts';

/** People who write to a shop, one deed at a time each, and note in `told` whatever it acknowledges. */
export async function busyNewsroom(shop) {
  const [writer, reader] = [await shop.member(), await shop.member()];
  ok(await shop.admin.patch('/site/settings', { pendingLimit: 10_000 }));
  const picture = await drawPicture(700, 400).jpeg().toBuffer();
  const told = { submitted: new Map(), approved: [], uploaded: [], settled: [] };
  const waiting = [];
  let stories = 0;

  async function submit() {
    const word = `story${++stories}x`;
    const articleDescription = `${word} ${'The harbour reopened this morning. '.repeat(40)}${word}`;
    const id = await shop.submit(writer, { articleDescription });
    told.submitted.set(id, { word, articleDescription });
    return id;
  }

  const claim = async () => ok(await shop.claim(reader));
  const notify = async (event) => ok(await deliver(shop, event));
  const reports = [[claim], [notify], [claim, notify], []];

  const deeds = {
    submissions: async () => void waiting.push(await submit()),
    async approvals() {
      const id = waiting.shift() ?? (await submit());
      ok(await shop.admin.patch(`/approveArticles/${id}`));
      told.approved.push(id);
    },
    uploads: async () => void told.uploaded.push(ok(await writer.upload(picture)).data.display_url),
    async payments(random) {
      const intentId = await shop.checkOut(reader);
      const event = shop.stripe.pay(intentId);
      const chosen = reports[random(reports.length)];
      await Promise.all(chosen.map((report) => report(event).then(() => told.settled.push(intentId))));
    },
  };
  return { reader, told, deeds };
}
