import type { ReactNode } from 'react';
import { useNavigate, useNavigation } from 'react-router';
import { frontEditorAddress } from '#contract/front/addresses.ts';
import { t } from '#contract/messages.ts';
import { allTags, type Tag } from '#contract/tags.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Select } from '#web/ui/form/select.tsx';

export function FrontChoice({ section, withFront }: { section: string; withFront: string[] }): ReactNode {
  const site = useSite();
  const navigate = useNavigate();
  const { location: next } = useNavigation();
  const own = allTags(site).filter(({ value }) => withFront.includes(value));
  const others = allTags(site).filter(
    (tag) => !own.includes(tag) && (site.tags.includes(tag) || tag.value === section),
  );
  return (
    <Select
      label={t('Which front')}
      hideLabel
      placeholder={t('The front page')}
      className="w-full sm:w-60"
      value={next ? (new URLSearchParams(next.search).get('section') ?? '') : section}
      onChange={({ target }) => void navigate(frontEditorAddress(target.value))}
    >
      <Sections label={t('Sections with a front')} tags={own} />
      <Sections label={t('Other sections')} tags={others} />
    </Select>
  );
}

function Sections({ label, tags }: { label: string; tags: Tag[] }): ReactNode {
  return (
    tags.length > 0 && (
      <optgroup label={label}>
        {tags.map((tag) => (
          <option key={tag.value} value={tag.value}>
            {tag.label}
          </option>
        ))}
      </optgroup>
    )
  );
}
