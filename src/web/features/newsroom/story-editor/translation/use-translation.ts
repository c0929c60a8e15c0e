import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useWatch } from 'react-hook-form';
import type { Answer } from '#contract/api.ts';
import { api } from '#web/api/api.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { useStory } from '../use-story.ts';

/** Empty unless the open story is a translation. */
export function useOriginalId(): string {
  const { form, article } = useStory();
  const chosen = useWatch({ control: form.control, name: 'translationOf' });
  return article ? (article.translationOf ?? '') : chosen;
}

export function useStoryLanguage(): string {
  const { form, article } = useStory();
  const site = useSite();
  return useWatch({ control: form.control, name: 'language' }) || (article?.language ?? site.language);
}

export function useOriginal(): UseQueryResult<Answer<'GET /originals/:id'>> {
  const id = useOriginalId();
  return useQuery({
    queryKey: ['translations', 'original', id],
    queryFn: () => api('GET /originals/:id', { params: { id } }),
    enabled: id !== '',
    refetchOnWindowFocus: 'always',
    gcTime: 0,
  });
}

/** A paper in one language never asks. */
export function useTranslations(): UseQueryResult<Answer<'GET /articles/:id/translations'>> {
  const { article } = useStory();
  const { otherLanguages } = useSite();
  const id = article?._id ?? '';
  return useQuery({
    queryKey: ['translations', id, article?.version, article?.translationOf],
    queryFn: () => api('GET /articles/:id/translations', { params: { id } }),
    enabled: article !== undefined && (otherLanguages.length > 0 || article.translationOf !== null),
    refetchOnWindowFocus: 'always',
    gcTime: 0,
  });
}
