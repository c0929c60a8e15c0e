const inks = ['#7a2336', '#1f3a5f', '#1d6468', '#35593a', '#5b3560', '#91411f'];

export function drawInitialsAvatar(initials: string): string {
  const letters = initials.match(/[\p{L}\p{N}]/gu)?.slice(0, 2) ?? ['?'];
  const ink =
    inks[letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % inks.length] ?? '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="200" height="200">
<rect width="100" height="100" fill="${ink}"/>
<text x="50" y="50" dy=".35em" text-anchor="middle" font-family="Georgia, serif" font-size="40" fill="#fbf7ef">${letters.join('')}</text>
</svg>`;
}
