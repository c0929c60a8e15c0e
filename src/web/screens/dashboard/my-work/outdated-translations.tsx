import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { languageName } from '#contract/story-languages.ts';
import { api } from '#web/api/api.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Link } from '#web/ui/link.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** For the desk of a paper in several languages. Each leads to the editor, which shows the difference. */
export function OutdatedTranslations(): ReactNode {
  const { data } = useQuery({
    queryKey: ['translations', 'outdated'],
    queryFn: () => api('GET /outdatedTranslations'),
    enabled: useSite().otherLanguages.length > 0,
    gcTime: 0,
  });
  if (!data?.total) return null;
  return (
    <Notice
      kind="pending"
      className="mb-6"
      title={t('{count, plural, one {# translation is out of date} other {# translations are out of date}}', {
        count: data.total,
      })}
    >
      <ul>
        {data.items.map(({ _id, articleTitle, language }) => (
          <li key={_id}>
            <Link to={writeAddress({ articleId: _id })} className="link inline-block py-1">
              <bdi lang={language}>{articleTitle}</bdi>
            </Link>{' '}
            · {languageName(language)}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
