import { ok } from '../tests/support/client.ts';

const warmUps = 10;
const samples = 100;

/** Sends each named request again and again, one at a time, and prints a Markdown table. */
export async function printTimes(requests) {
  console.log('| request | median | p95 |\n| --- | --- | --- |');
  for (const [name, send] of Object.entries(requests)) {
    const times = [];
    for (let asked = 0; asked < warmUps + samples; asked++) {
      const start = performance.now();
      ok(await send());
      times.push(performance.now() - start);
    }
    const sorted = times.slice(warmUps).sort((a, b) => a - b);
    const at = (share) => `${sorted[Math.ceil(share * samples) - 1].toFixed(1)} ms`;
    console.log(`| ${name} | ${at(0.5)} | ${at(0.95)} |`);
  }
}
