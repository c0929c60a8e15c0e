import Bowser from 'bowser';

export function describeDevice(userAgent: string): string {
  const { browser, os, platform } = Bowser.parse(userAgent || ' ');
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return system
    ? `${browser.name || 'A browser'} on ${system}`
    : browser.name || 'An unknown browser or program';
}
