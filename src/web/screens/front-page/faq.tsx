import { periodInWords } from '#contract/pass-length.ts';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { SideHeadedSection } from './side-headed-section.tsx';

const questionsAbout = ({
  plans,
  gateway,
  takesSubmissions,
}: Site): { question: string; answer: string }[] => [
  {
    question: t('Do I need an account to read?'),
    answer: t(
      'No. Every article that is not marked Premium is free to all. An account lets you {writing, select, true {write for the paper, } other {}}{selling, select, true {review articles and buy a pass} other {save articles and review them}}.',
      { writing: String(takesSubmissions), selling: String(gateway !== null) },
    ),
  },
  {
    question: t('What do premium subscribers get?'),
    answer: t('Exclusive articles in full, faster browsing and no ads, for as long as the pass runs.'),
  },
  {
    question: t('Which plan should I choose?'),
    answer: gateway ? adviceOn(plans) : t('Passes are not on sale yet.'),
  },
  {
    question: t('Does a pass renew by itself?'),
    answer: t(
      'No. You pay once, and the pass ends when its time is up. If you buy another before then, it starts where the first one ends.',
    ),
  },
  {
    question: t('How do I get an article published?'),
    answer: takesSubmissions
      ? t(
          'Sign in and choose Add Articles. An editor reads every submission, and My Articles shows whether yours is waiting, published or declined, and why.',
        )
      : t(
          'Submissions are closed for now. You can sign in, choose Add Articles and keep a draft until they open again.',
        ),
  },
];

function adviceOn(plans: Plan[]): string {
  const lengths = [...new Set(plans.map(({ minutes }) => periodInWords(minutes)))];
  const last = lengths.at(-1) ?? '';
  const choice =
    lengths.length > 1
      ? t('Every plan opens the same articles; they differ in how long they last: {lengths} or {last}.', {
          lengths: lengths.slice(0, -1).join(', '),
          last,
        })
      : t('A pass opens every premium article for {length}.', { length: last });
  const hasTrial = plans.some(({ minutes }) => minutes === 1);
  return hasTrial
    ? `${choice} ${t('The 1-minute plan is for testing: it shows you how a pass works.')}`
    : choice;
}

/** Disclosures that share a name close each other, with or without scripts. */
export function Faq(): ReactNode {
  const questions = questionsAbout(useSite());
  return (
    <SideHeadedSection
      id="faq"
      title={t('Got Questions?')}
      subtitle={t('Find answers to the most common queries about our platform.')}
    >
      <div className="-mt-2.5 divide-y">
        {questions.map(({ question, answer }) => (
          <details key={question} name="faq" className="group">
            <summary className="flex items-center justify-between gap-6 py-4 font-serif text-xl leading-tight font-medium hover:text-accent [&::-webkit-details-marker]:hidden">
              {question}
              <Plus size={18} className="group-open:hidden" />
              <Minus size={18} className="hidden group-open:block" />
            </summary>
            <p className="teaser max-w-2xl pb-5 text-lg">{answer}</p>
          </details>
        ))}
      </div>
    </SideHeadedSection>
  );
}
