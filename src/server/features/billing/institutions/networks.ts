import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { t } from '#contract/messages.ts';

/** Addresses as numbers. IPv4 lies where IPv6 maps it, since a server may be told of a client either way. */
interface Range {
  first: bigint;
  last: bigint;
}

const [firstOfIPv4, lastOfIPv4] = [0xffff_0000_0000n, 0xffff_ffff_ffffn];

/** A slip of the mask must not open the paper to a part of the world: a /8, or a /24 of IPv6, is the most. */
export function networkFault(text: string): string | undefined {
  const range = rangeOf(text);
  if (!range) return t('“{range}” is not a range like 192.0.2.0/24 or 192.0.2.1-192.0.2.50', { range: text });
  const holdsIPv4 = range.first <= lastOfIPv4 && range.last >= firstOfIPv4;
  const isTooWide = range.last - range.first >= 1n << (holdsIPv4 ? 24n : 104n);
  return isTooWide
    ? t('“{range}” is too wide to be the network of one institution', { range: text })
    : undefined;
}

export function isWithin(address: string, networks: string[]): boolean {
  const number = numberOf(address);
  if (number === undefined) return false;
  return networks.map(rangeOf).some((range) => range && range.first <= number && number <= range.last);
}

function rangeOf(text: string): Range | undefined {
  const [, address = '', mask, end] =
    /^([\da-f:.]+)(?:\/(\d{1,3})|\s*[-–]\s*([\da-f:.]+))?$/i.exec(text) ?? [];
  const [first, last] = [numberOf(address), numberOf(end ?? address)];
  if (first === undefined || last === undefined || last < first) return undefined;
  if (!mask) return { first, last };
  const freeBits = (isIP(address) === 4 ? 32 : 128) - Number(mask);
  if (freeBits < 0) return undefined;
  const hosts = (1n << BigInt(freeBits)) - 1n;
  return { first: first & ~hosts, last: first | hosts };
}

function numberOf(text: string): bigint | undefined {
  // ipaddr.js alone would also take '10.1' and '0x7f'.
  if (!isIP(text) || !ipaddr.isValid(text)) return undefined;
  const address = ipaddr.parse(text);
  const mapped = address instanceof ipaddr.IPv4 ? address.toIPv4MappedAddress() : address;
  return mapped.toByteArray().reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
}
