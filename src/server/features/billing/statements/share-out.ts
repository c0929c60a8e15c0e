/** Divides `amount` by weight into whole parts that add up to it; the largest remainders get the odd units. */
export function shareOut(amount: number, weights: number[]): number[] {
  const whole = BigInt(weights.reduce((sum, weight) => sum + weight, 0));
  if (whole === 0n) return weights.map(() => 0);
  const parts = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { part: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const odd = amount - parts.reduce((sum, { part }) => sum + part, 0);
  for (const lucky of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, odd)) lucky.part++;
  return parts.map(({ part }) => part);
}
