const rate = 16_000;
const seconds = 6;
const strokes = [0, 1.5, 3];
/** A bell's partials: each has its pitch in hertz, its strength, and the seconds in which it fades. */
const partials = [
  [196, 0.16, 1.6],
  [392, 0.14, 1.1],
  [466, 0.12, 0.8],
  [784, 0.12, 0.5],
  [1176, 0.06, 0.25],
] as const;

/** Three strokes of a bell, as a WAV file. */
export function ringFogBell(): Buffer {
  const sound = Buffer.alloc(rate * seconds * 2);
  for (let sample = 0; sample < rate * seconds; sample++) {
    const level = strokes.reduce((sum, start) => sum + levelAfter(sample / rate - start), 0);
    sound.writeInt16LE(Math.round(level * 32_000), sample * 2);
  }
  // Plain samples in one channel, two bytes each.
  const format = Buffer.concat([
    whole(1, 2),
    whole(1, 2),
    whole(rate),
    whole(rate * 2),
    whole(2, 2),
    whole(16, 2),
  ]);
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', sound));
}

function levelAfter(time: number): number {
  if (time < 0) return 0;
  return partials.reduce(
    (sum, [pitch, strength, fading]) =>
      sum + strength * Math.exp(-time / fading) * Math.sin(2 * Math.PI * pitch * time),
    0,
  );
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(name), whole(content.length), content]);
}

function whole(value: number, bytes = 4): Buffer {
  const written = Buffer.alloc(bytes);
  written.writeUIntLE(value, 0, bytes);
  return written;
}
