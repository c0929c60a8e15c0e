import { createHmac } from 'node:crypto';
import { ok } from './client.ts';
import { password } from './newsroom.ts';

/** What an authenticator app shows for a Base32 key, written from RFC 6238 and sharing no code with the site. */
export function appCode(key, time) {
  const bits = [...key.replaceAll(' ', '')]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'))
    .join('');
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / 30_000)));
  const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const digest = createHmac('sha1', bytes).update(counter).digest();
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Switches a client's second factor on. `nextCode()` moves the clock to a code that has not been used. */
export async function switchOnSecondFactor(site, client) {
  const { key } = ok(await client.post('/secondFactor', { password }));
  const { recoveryCodes } = ok(
    await client.post('/secondFactor/confirm', { code: appCode(key, site.clock.now()) }),
  );
  function nextCode() {
    site.clock.advance(30_000);
    return appCode(key, site.clock.now());
  }
  return { key, recoveryCodes, nextCode };
}

/** As an account has it that switched it on while the site had no mail. */
export async function switchOnUnverified(site, client) {
  const mark = (emailVerified) =>
    site.platform.db.updateTable('users').set({ emailVerified }).where('id', '=', client.id).execute();
  await mark(1);
  const factor = await switchOnSecondFactor(site, client);
  await mark(0);
  return factor;
}
