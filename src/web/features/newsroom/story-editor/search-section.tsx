import { type ReactNode, useState } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { plainField, plainFields } from '#contract/article-fields.ts';
import { t } from '#contract/messages.ts';
import { FocusedPicture } from '#web/features/base/media/focused-picture.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { TextArea, TextField } from '#web/ui/form/text-field.tsx';
import { PanelSection } from './panel-section.tsx';
import { useStory } from './use-story.ts';

const searchFields = plainFields.filter((name) => plainField(name).isForSearch);

/** How the story looks from outside the paper. */
export function SearchSection(): ReactNode {
  const { form } = useStory();
  return (
    <PanelSection title={t('Search and sharing')}>
      <LinkCard />
      {searchFields.map((name) => {
        const { label, isLong } = plainField(name);
        const field = { label: t(label), ...form.register(name) };
        return isLong ? <TextArea key={name} rows={2} {...field} /> : <TextField key={name} {...field} />;
      })}
      <SlugField />
    </PanelSection>
  );
}

function LinkCard(): ReactNode {
  const { form } = useStory();
  const { origin } = useSite();
  const [searchTitle, title, description, standfirst, cover] = useWatch({
    control: form.control,
    name: ['searchTitle', 'articleTitle', 'searchDescription', 'standfirst', 'articleImage'],
  });
  return (
    <figure aria-label={t('Preview of a link to the story')} className="flex gap-3 border bg-raised p-3">
      <div className="min-w-0 grow">
        <p className="truncate text-xs text-muted">{new URL(origin).host}</p>
        <p dir="auto" className="my-0.5 line-clamp-2 font-serif text-lg leading-tight font-semibold">
          {searchTitle || title || t('Untitled')}
        </p>
        <p dir="auto" className="small-print line-clamp-3">
          {description || standfirst || t('The start of the text stands here.')}
        </p>
      </div>
      {typeof cover === 'string' && cover && (
        <div className="w-18 flex-none">
          <FocusedPicture src={cover} alt="" ratio="1/1" sizes="72px" />
        </div>
      )}
    </figure>
  );
}

/** It shows the slug that the article has, but the form holds only another. */
function SlugField(): ReactNode {
  const { form, article } = useStory();
  const { field } = useController({ control: form.control, name: 'slug' });
  const [isEmptied, setEmptied] = useState(false);
  const last = decodeURIComponent(article?.path.split('/').at(-1) ?? '');
  const present = last === article?._id ? '' : last;
  return (
    <TextField
      name={field.name}
      label={t('Slug')}
      hint={
        article?.isSlugChosen
          ? t('The end of the address. Links to an earlier one still lead here.')
          : t('The end of the address. It follows the headline until you type one.')
      }
      autoCapitalize="off"
      spellCheck={false}
      value={field.value || (isEmptied ? '' : present)}
      onChange={({ target: { value } }) => {
        setEmptied(value === '');
        field.onChange(value === present ? '' : value);
      }}
      onBlur={() => setEmptied(false)}
    />
  );
}
