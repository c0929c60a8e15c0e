import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSite } from '#web/shared/site/use-site.ts';
import { type SectionWords, SideHeadedSection } from './side-headed-section.tsx';
import { type Question, standardQuestions } from './standard-questions.ts';

/** Disclosures that share a name close each other, with or without scripts. */
export function Faq({ title, subtitle, own }: SectionWords & { own: Question[] }): ReactNode {
  const site = useSite();
  const asked = own.filter(({ question }) => question);
  const questions = asked.length > 0 ? asked : standardQuestions(site);
  return (
    <SideHeadedSection id="faq" title={title} subtitle={subtitle}>
      <div className="-mt-2.5 divide-y">
        {questions.map(({ question, answer }, index) => (
          <details key={index} name="faq" className="group">
            <summary className="flex items-center justify-between gap-6 py-4 font-serif text-xl leading-tight font-medium hover:text-accent [&::-webkit-details-marker]:hidden">
              <bdi>{question}</bdi>
              <Plus size={18} className="group-open:hidden" />
              <Minus size={18} className="hidden group-open:block" />
            </summary>
            <p dir="auto" className="teaser max-w-2xl pb-5 text-lg whitespace-pre-line">
              {answer}
            </p>
          </details>
        ))}
      </div>
    </SideHeadedSection>
  );
}
