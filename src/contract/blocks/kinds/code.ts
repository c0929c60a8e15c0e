import { t } from '../../messages.ts';
import { kind, ordinary } from '../kind.ts';
import { markup, wordsOf } from '../markup-node.ts';

export const code = kind<{ language: string | undefined }>({
  ...ordinary,
  read: ({ tag, attributes }) => tag === 'pre' && { language: attributes['data-language'] },
  // verbatim: CSS
  mail: ({ children }) => [markup('pre', { style: 'white-space:pre-wrap' }, children)],
  compared({ facts: { language }, element }) {
    const text = wordsOf(element);
    return [language ? t('Code in {language}: “{text}”', { language, text }) : t('Code: “{text}”', { text })];
  },
});
