import { randomBytes } from 'node:crypto';

let lastStamp = 0n;

/** 20 letters and digits. Ids sort in the order made, which settles ties between equal times. */
export function newId(): string {
  const stamp = BigInt(Date.now()) * 1000n;
  lastStamp = stamp > lastStamp ? stamp : lastStamp + 1n;
  const random = randomBytes(8).readBigUInt64BE().toString(36).slice(-10).padStart(10, '0');
  return lastStamp.toString(36).padStart(10, '0').slice(-10) + random;
}
