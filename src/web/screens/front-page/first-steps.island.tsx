import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

/** What a signed-in reader can do about an empty paper. An editor is shown the way to the first article. */
function FirstSteps({ hasPublisher }: { hasPublisher: boolean }): ReactNode {
  const { actor } = useSession();
  if (can(actor, 'articles.review')) return <EditorSteps hasPublisher={hasPublisher} />;
  return (
    actor &&
    hasPublisher && (
      <ButtonLink to="/addArticles" className="mt-7">
        {t('Write the first article')}
      </ButtonLink>
    )
  );
}

function EditorSteps({ hasPublisher }: { hasPublisher: boolean }): ReactNode {
  const steps = [
    {
      to: '/dashboard/addPublisher',
      label: t('Add a publisher'),
      text: t('Every article appears under a publisher: a desk, a section or a partner title.'),
    },
    {
      to: '/addArticles',
      label: t('Write the first article'),
      text: t('Give it a headline, a picture and its text, and send it to the desk.'),
    },
    {
      to: '/dashboard/allArticles',
      label: t('Approve it'),
      text: t('Once you approve it in the dashboard, it leads this page.'),
    },
  ];
  const current = hasPublisher ? 1 : 0;
  return (
    <ol aria-label={t('First steps')} className="mt-12 grid gap-8 text-start md:grid-cols-3">
      {steps.map(({ to, label, text }, index) => (
        <li key={to} className="flex flex-col border-t-2 border-ink pt-3">
          <p className="eyebrow flex items-center gap-2">
            {t('Step {number}', { number: index + 1 })}
            {index < current && (
              <span className="flex items-center gap-1 text-success">
                <Check size={14} /> {t('Done')}
              </span>
            )}
          </p>
          <p className="teaser mt-2 mb-4 grow">{text}</p>
          <ButtonLink to={to} variant={index === current ? 'primary' : 'secondary'}>
            {label}
          </ButtonLink>
        </li>
      ))}
    </ol>
  );
}

export default personalIsland('first-steps', FirstSteps, { wakes: 'load' });
