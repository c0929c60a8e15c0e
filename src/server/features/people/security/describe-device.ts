import Bowser from 'bowser';
import { t } from '#contract/messages.ts';

export function describeDevice(userAgent: string): string {
  const { browser, os, platform } = Bowser.parse(userAgent || ' ');
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  return system
    ? `${browser.name || 'A browser'} on ${system}`
    : browser.name || t('An unknown browser or program');
}
