import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

/** The front page of a paper with no articles. An editor is shown the way to the first. */
export function BeforeFirstArticle({ hasPublisher }: { hasPublisher: boolean }): ReactNode {
  const { actor, audience } = useSession();
  const isEditor = can(actor, 'articles.review');
  return (
    <section className="mx-auto w-full max-w-4xl pt-10 text-center md:pt-16">
      <p className="eyebrow text-accent">{t('Coming soon')}</p>
      <h2 className="headline mt-3 text-4xl md:text-6xl">{t('The first edition is on its way')}</h2>
      <p className="standfirst mx-auto mt-3 max-w-xl">
        {t('Nothing has been published yet. Stories appear here as soon as the editors approve them.')}
      </p>
      {isEditor && <FirstSteps hasPublisher={hasPublisher} />}
      {audience === 'visitor' && (
        <ButtonLink to="/signUp" className="mt-7">
          {t('Sign up to contribute')}
        </ButtonLink>
      )}
      {actor && !isEditor && hasPublisher && (
        <ButtonLink to="/addArticles" className="mt-7">
          {t('Write the first article')}
        </ButtonLink>
      )}
    </section>
  );
}

function FirstSteps({ hasPublisher }: { hasPublisher: boolean }): ReactNode {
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
    <ol aria-label={t('First steps')} className="mt-12 grid gap-8 text-left md:grid-cols-3">
      {steps.map(({ to, label, text }, index) => (
        <li key={to} className="flex flex-col border-t-2 border-ink pt-3">
          <p className="eyebrow flex items-center gap-2">
            Step {index + 1}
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
