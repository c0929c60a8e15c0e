import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { isPremiumPlan, PlanCards } from '#web/features/billing/passes/plan-cards.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { type SectionWords, SideHeadedSection } from './side-headed-section.tsx';

export function PlansSection({ title, subtitle }: SectionWords): ReactNode {
  const { plans, gateway } = useSite();
  return (
    <SideHeadedSection id="plans" title={title} subtitle={subtitle}>
      {gateway === null && <Notice className="mb-4">{t('Passes are not on sale yet.')}</Notice>}
      <PlanCards plans={plans} action={gateway === null ? undefined : planLink} />
    </SideHeadedSection>
  );
}

function planLink(plan: Plan): ReactNode {
  return (
    <ButtonLink
      to={`/subscriptions?plan=${encodeURIComponent(plan.value)}`}
      variant={isPremiumPlan(plan) ? 'premium' : 'secondary'}
    >
      {localName(plan.button)}
    </ButtonLink>
  );
}
