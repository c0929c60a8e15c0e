import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { mastheadContents, mastheadLayouts, typePairings } from '#contract/look.ts';
import { msg, t } from '#contract/messages.ts';
import { Choices } from '#web/shared/forms/choices.tsx';
import { Checkbox } from '#web/ui/form/checkbox.tsx';
import { TextArea } from '#web/ui/form/text-field.tsx';
import { typefaces } from '#web/ui/typefaces/typefaces.ts';
import { Section, type SectionProps, useChoice } from './look-parts.tsx';
import type { LookValues } from './look-values.ts';
import { MarkField } from './mark-field.tsx';

/** Fills the server's HTML, so that no field is empty until the scripts arrive. */
type WithSaved = SectionProps & { saved: LookValues };

const pairings = {
  classic: { name: msg('Classic'), note: msg('A book serif throughout') },
  traditional: { name: msg('Traditional'), note: msg('A daily, named in blackletter') },
  elegant: { name: msg('Elegant'), note: msg('A magazine’s light headlines') },
  bold: { name: msg('Bold|a striking type pairing'), note: msg('Tall, narrow and urgent') },
  friendly: { name: msg('Friendly'), note: msg('A slab, and very clear text') },
};

export function TypeSection({ form }: SectionProps): ReactNode {
  return (
    <Section title={t('Type')}>
      {Object.values(typefaces).map(
        ({ sheet }) => sheet && <link key={sheet} rel="stylesheet" href={sheet} precedence="default" />,
      )}
      <Choices
        label={t('Type pairing')}
        hideLabel
        look="cards"
        options={typePairings}
        {...useChoice(form, 'typePairing')}
      >
        {(pairing) => (
          <span data-type={pairing}>
            <span className="headline block text-2xl">{t(pairings[pairing].name)}</span>{' '}
            <span className="mt-1 block font-serif text-sm leading-snug text-soft">
              {t(pairings[pairing].note)}
            </span>
          </span>
        )}
      </Choices>
    </Section>
  );
}

/** Each sketch is a ground, and a bar that stands for the name. */
const layouts = {
  centred: {
    name: msg('Centred'),
    ground: 'justify-center border-b-4 border-double',
    bar: 'h-2.5 w-1/2 bg-ink',
  },
  ruled: { name: msg('Ruled'), ground: 'justify-center border-b-8 border-double', bar: 'h-3.5 w-2/3 bg-ink' },
  cover: { name: msg('Full width'), ground: '', bar: 'h-6 w-full bg-accent' },
  band: { name: msg('Colour band'), ground: 'bg-accent px-2', bar: 'h-2.5 w-1/2 bg-paper' },
};

const contents = { name: msg('Name only'), logo: msg('Logo only'), both: msg('Both') };

export function MastheadSection({ form }: SectionProps): ReactNode {
  const shows = useChoice(form, 'mastheadShows');
  const hasLogo = useWatch({ control: form.control, name: 'logo' }) !== '';
  return (
    <Section title={t('Masthead')}>
      <Choices
        label={t('Layout')}
        look="cards"
        options={mastheadLayouts}
        {...useChoice(form, 'mastheadLayout')}
      >
        {(layout) => (
          <>
            <span className={`mb-2 flex h-9 items-center border-ink ${layouts[layout].ground}`}>
              <span className={layouts[layout].bar} />
            </span>
            <span className="text-sm">{t(layouts[layout].name)}</span>
          </>
        )}
      </Choices>
      <MarkField
        form={form}
        name="logo"
        label={t('Logo')}
        removeLabel={t('Remove logo')}
        hint={t('An SVG, or a picture with a transparent background.')}
        className="[&_.bg-wash]:bg-(--stock-wash) [&_.bg-wash]:text-edge"
      />
      <Choices
        label={t('The masthead shows')}
        hint={hasLogo ? undefined : t('Until there is a logo, it shows the name.')}
        options={mastheadContents}
        {...shows}
      >
        {(content) => t(contents[content])}
      </Choices>
      <MarkField
        form={form}
        name="darkLogo"
        label={t('Logo for dark grounds')}
        removeLabel={t('Remove logo for dark grounds')}
        hint={t('Takes the logo’s place in dark mode, and on a dark band.')}
        className="[&_.bg-wash]:bg-edge [&_.bg-wash]:text-paper"
      />
      <MarkField
        form={form}
        name="icon"
        label={t('Icon')}
        removeLabel={t('Remove icon')}
        hint={t('A square, for browser tabs, home screens and feed readers.')}
      />
    </Section>
  );
}

const switches = [
  { name: 'showsViews', label: msg('View counts') },
  { name: 'showsShares', label: msg('Share counts') },
  { name: 'showsRatings', label: msg('Ratings and reviews') },
  { name: 'showsPublishers', label: msg('Publishers') },
] as const;

export function SwitchSection({ form, saved }: WithSaved): ReactNode {
  return (
    <Section title={t('What readers see')}>
      <div>
        {switches.map(({ name, label }) => (
          <Checkbox key={name} label={t(label)} defaultChecked={saved[name]} {...form.register(name)} />
        ))}
        <p className="small-print mt-1.5">
          {t(
            'Hiding deletes nothing, and counting goes on. Without publishers, a story is headed by its first tag.',
          )}
        </p>
      </div>
    </Section>
  );
}

export function CssSection({ form, saved }: WithSaved): ReactNode {
  return (
    <Section title={t('Fine-tuning')}>
      <TextArea
        label={t('Own CSS')}
        hint={t(
          'For the front page, articles and lists. It never applies to signing in, the checkout or this dashboard.',
        )}
        rows={8}
        dir="ltr"
        autoCapitalize="off"
        spellCheck={false}
        controlClassName="font-mono md:text-sm"
        defaultValue={saved.ownCss}
        {...form.register('ownCss')}
      />
    </Section>
  );
}
