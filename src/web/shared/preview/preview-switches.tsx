import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { Choices } from '#web/shared/forms/choices.tsx';
import { useMediaQuery } from '#web/ui/use-media-query.ts';

const widths = { desktop: 1280, phone: 390 };

/** The screen and the theme that a preview stands for, and the switches that choose them. */
export function usePreviewSwitches(): { width: number; isDark: boolean; switches: ReactNode } {
  const isOnPhone = useMediaQuery('(width < 40rem)');
  const [chosenScreen, setScreen] = useState<keyof typeof widths>();
  const screen = chosenScreen ?? (isOnPhone ? 'phone' : 'desktop');
  const [theme, setTheme] = useState<'light' | 'dark'>('light');
  const switches = (
    <>
      <Choices
        label={t('Screen')}
        hideLabel
        options={['desktop', 'phone']}
        value={screen}
        onChoose={setScreen}
      >
        {(option) => (option === 'desktop' ? t('Desktop') : t('Phone'))}
      </Choices>
      <Choices label={t('Theme')} hideLabel options={['light', 'dark']} value={theme} onChoose={setTheme}>
        {(option) => (option === 'light' ? t('Light') : t('Dark'))}
      </Choices>
    </>
  );
  return { width: widths[screen], isDark: theme === 'dark', switches };
}
