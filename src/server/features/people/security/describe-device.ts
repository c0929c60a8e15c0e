import Bowser from 'bowser';
import { t } from '#contract/messages.ts';

export function describeDevice(userAgent: string): string {
  const { browser, os, platform } = Bowser.parse(userAgent || ' ');
  const system = os.name === 'iOS' ? (platform.model ?? os.name) : os.name;
  if (!system) return browser.name || t('An unknown browser or program');
  return browser.name
    ? t('{browser} on {system}', { browser: browser.name, system })
    : t('A browser on {system}', { system });
}
