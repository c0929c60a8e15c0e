import { textNodesOf, unwrap, wrap } from '../allowed-markup.ts';

interface Emphasis {
  tag: string;
  /** The elements that mean it, unless their style says otherwise. */
  elements: string;
  property: string;
  value: RegExp;
  /** Where it is only the look of something else. */
  notIn?: string;
}

// verbatim: selectors and styles
const kinds: Emphasis[] = [
  {
    tag: 'strong',
    elements: 'b, strong',
    property: 'font-weight',
    value: /bold|[6-9]00/,
    notIn: 'h2, h3, h4, h5, h6, th',
  },
  { tag: 'em', elements: 'i, em', property: 'font-style', value: /italic|oblique/ },
  { tag: 'u', elements: 'u', property: 'text-decoration-line', value: /underline/, notIn: 'a[href]' },
  { tag: 's', elements: 's, strike, del', property: 'text-decoration-line', value: /line-through/ },
  { tag: 'sup', elements: 'sup', property: 'vertical-align', value: /super/ },
  { tag: 'sub', elements: 'sub', property: 'vertical-align', value: /sub/ },
];

/** Gives each run of text the emphasis that it showed. Google Docs wraps everything in a `b` that is not bold. */
export function markEmphasis(body: HTMLElement): void {
  const runs = textNodesOf(body)
    .filter((text) => !text.parentElement?.matches('table, thead, tbody, tr, ul, ol'))
    .map((text) => ({ text, shown: kinds.filter((kind) => shows(text, kind)) }));
  for (const element of body.querySelectorAll(kinds.map(({ elements }) => elements).join())) unwrap(element);
  for (const { text, shown } of runs) for (const { tag } of shown) wrap(text, tag);
}

function shows(text: Text, { elements, property, value, notIn }: Emphasis): boolean {
  if (notIn && text.parentElement?.closest(notIn)) return false;
  // A font is set by the nearest element; a line or a raised baseline cannot be undone from within.
  const isInherited = property.startsWith('font');
  for (let element = text.parentElement; element; element = element.parentElement) {
    const declared = element.style.getPropertyValue(property);
    if (value.test(declared)) return true;
    if (declared && declared !== 'inherit' && isInherited) return false;
    if (element.matches(elements)) return true;
  }
  return false;
}
