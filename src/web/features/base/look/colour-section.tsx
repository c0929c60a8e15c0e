import type { ReactNode } from 'react';
import { accents } from '#contract/choices.ts';
import { paperTones } from '#contract/look.ts';
import { msg, t } from '#contract/messages.ts';
import { accentOn, namedAccents, stocks } from '#contract/palette.ts';
import { Choices } from '#web/shared/forms/choices.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { Section, type SectionProps, useChoice } from './look-parts.tsx';
import { colourIn } from './look-values.ts';

const names = {
  claret: msg('claret'),
  navy: msg('navy'),
  teal: msg('teal'),
  forest: msg('forest'),
  plum: msg('plum'),
  rust: msg('rust'),
  cream: msg('cream'),
  white: msg('white'),
  salmon: msg('salmon'),
};

export function ColourSection({ form }: SectionProps): ReactNode {
  const accent = useChoice(form, 'accent');
  const own = useChoice(form, 'ownAccent');
  const ownAccent = colourIn(own.value);
  const colours = { accent: accent.value, ownAccent };

  const picker = (
    <input
      type="color"
      aria-label={t('Pick a colour')}
      className="control h-11 w-14 cursor-pointer p-1"
      value={ownAccent ?? namedAccents[accent.value]}
      onChange={({ target }) => own.onChoose(target.value)}
    />
  );
  return (
    <Section title={t('Colour')}>
      <Choices
        label={t('Accent colour')}
        options={accents}
        name={accent.name}
        value={ownAccent ? undefined : accent.value}
        onChoose={(chosen) => {
          accent.onChoose(chosen);
          own.onChoose('');
        }}
      >
        {(option) => (
          <>
            <span data-accent={option} className="size-4 rounded-full border border-paper bg-accent" />
            <span className="capitalize">{t(names[option])}</span>
          </>
        )}
      </Choices>
      <TextField
        label={t('Own colour')}
        dir="ltr"
        autoComplete="off"
        spellCheck={false}
        name={own.name}
        value={own.value}
        onChange={({ target }) => own.onChoose(target.value)}
        action={picker}
        hint={
          ownAccent
            ? t('So that they can be read, links are {light} on paper and {dark} in the dark.', {
                light: accentOn('light', colours),
                dark: accentOn('dark', colours),
              })
            : t('Any colour, in place of those above. Pick it, or paste its hex code.')
        }
      />
      <Choices label={t('Paper colour')} options={paperTones} {...useChoice(form, 'paperTone')}>
        {(tone) => (
          <>
            <span
              className="size-4 rounded-full border border-edge"
              style={{ background: stocks[tone].paper }}
            />
            <span className="capitalize">{t(names[tone])}</span>
          </>
        )}
      </Choices>
    </Section>
  );
}
