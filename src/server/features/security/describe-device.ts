type Marks = [name: string, mark: RegExp][];

// The order matters: most browsers also call themselves Chrome or Safari, and Android calls itself Linux.
const browsers: Marks = [
  ['Edge', /Edg(?:e|A|iOS)?\//],
  ['Opera', /OPR\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['Firefox', /Firefox\/|FxiOS\//],
  ['Chrome', /Chrome\/|CriOS\//],
  ['Safari', /Safari\//],
];

const systems: Marks = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
  ['Windows', /Windows/],
  ['ChromeOS', /CrOS/],
  ['macOS', /Macintosh/],
  ['Linux', /Linux/],
];

export function describeDevice(userAgent: string): string {
  const [browser, system] = [browsers, systems].map(
    (marks) => marks.find(([, mark]) => mark.test(userAgent))?.[0],
  );
  return system ? `${browser ?? 'A browser'} on ${system}` : (browser ?? 'An unknown browser or program');
}
