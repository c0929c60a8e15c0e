import { isMessageCall, nodesIn, placeOf } from './walk-source.js';

/** @import { Node, Source } from './walk-source.js' */

const shownAttribute =
  /^(?:alt|aria-(?:label|description|roledescription|valuetext)|placeholder|title|hint|text|\w*[lL]abel)$/;
const technicalName =
  /^(?:\w*[cC]lass(?:Name|es)?|sizes|rel|d|viewBox|content|autoComplete|sandbox|summary)$/;
const markup = /<(style|script)\b.*?<\/\1>|<[^>]*>|&\w+;/gs;
const sqlOperator = /^(?:is not|is distinct from|not in|not like)$/;
const technicalCallee =
  /^(?:clsx|buttonClass|currencyCodes|tagSet|describe|RegExp|matches|closest|querySelector(?:All)?|select(?:From)?|\w+Join|orderBy|sign|digestOf)$/;

/**
 * Words for a person that are not in the catalogue.
 * @param {Source} source @returns {{ node: Node, ancestors: Node[], fault: string }[]}
 */
export function findBypasses(source) {
  const { file, text, program, comments } = source;
  // A comment `verbatim: why` excuses all of what starts after it.
  const excused = comments
    .filter(({ value }) => /^\W*verbatim: /.test(value))
    .map(({ end }) => end + text.slice(end).search(/[^\s}]/));
  const found = [];
  for (const [node, ancestors] of nodesIn(program)) {
    const words = wordsOf(node);
    if (!/\p{L}{2}/u.test(words)) continue;
    if ([node, ...ancestors].some((each) => each !== program && excused.includes(each.start))) continue;
    if (isShown(ancestors) || (readsAsProse(words) && !isTechnical(file, node, ancestors))) {
      const fault = `${placeOf(source, node)} bypasses the catalogue: ${words.trim().replace(/\s+/g, ' ').slice(0, 70)}`;
      found.push({ node, ancestors, fault });
    }
  }
  return found;
}

/** With § for each value in a template. @param {Node} node @returns {string} */
function wordsOf(node) {
  if (node.type === 'TemplateLiteral')
    return node.quasis.map((/** @type {Node} */ { value }) => value.cooked).join('§');
  const isText = node.type === 'JSXText' || (node.type === 'Literal' && typeof node.value === 'string');
  return isText ? node.value : '';
}

/** As an element's text, or as an attribute that people read. @param {Node[]} ancestors @returns {boolean} */
function isShown(ancestors) {
  const [holder, owner] = ancestors.filter(({ type }, index) =>
    index < 4 ? !/^(?:Conditional|Logical)Expression$/.test(type) : true,
  );
  const place = holder?.type === 'JSXExpressionContainer' ? owner : holder;
  if (!place) return false;
  if (place.type === 'JSXAttribute') return shownAttribute.test(place.name.name);
  return (
    /^JSX(?:Element|Fragment)$/.test(place.type) && !/^(?:code|kbd)$/.test(place.openingElement?.name.name)
  );
}

/**
 * It stands between HTML tags, starts like a label, or has plain words side by side, as no list of classes has.
 * @param {string} words @returns {boolean}
 */
function readsAsProse(words) {
  if (sqlOperator.test(words)) return false;
  if (/<\/\w+>/.test(words)) return /\p{L}{2}/u.test(words.replace(markup, ''));
  if (/^[\w§]+(?:[-/_][\w§]+)+$/.test(words) || /^[A-Z]+ \//.test(words)) return false;
  if (/^§?\W*\p{Lu}\p{Ll}+(?![\p{L}\d])/u.test(words)) return true;
  const hasClassOrCode = /(?:^|\s)[-a-z:]+(?:-[\d[]|:[a-z[])|[=;{}]\S|\bas [\w§]+$/.test(words);
  return (
    !hasClassOrCode && /(?:^|\s)(?:\p{L}{2,}[,.]? [\p{L}§]+|§[,.]? \p{Ll}{2,})(?:$|[\s.,:;?!])/u.test(words)
  );
}

/** @param {string} file @param {Node} node @param {Node[]} ancestors @returns {boolean} */
function isTechnical(file, node, ancestors) {
  const [parent = node] = ancestors;
  if (isMessageCall(parent) && parent.arguments[0] === node) return true;
  if (parent.key === node || parent.source === node || parent.test === node) return true;
  if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
  const within = ancestors.slice(
    0,
    ancestors.findIndex(({ type }) => /Function|Program|JSXElement/.test(type)),
  );
  return within.some(
    ({ type, name, key, id, callee }) =>
      /^(?:TSLiteralType|TaggedTemplateExpression)$/.test(type) ||
      technicalName.test((name ?? key ?? id)?.name ?? '') ||
      // In `text('Title').describe('…')`, only the second text is given to `describe`.
      (callee && !within.includes(callee) && takesTechnicalText(file, callee)),
  );
}

/** @param {string} file @param {Node} callee @returns {boolean} */
function takesTechnicalText(file, callee) {
  const called = nameOf(callee);
  if (technicalCallee.test(called) || /^(?:log|console)$/.test(nameOf(callee.object))) return true;
  // The server logs such errors, and tells the reader something else. Only an import's reach the dashboard.
  if (called === 'OperatorError') return !file.includes('/operations/import/');
  return called === 'Error' && file.startsWith('server/');
}

/** The last name of `a` or `a.b`. @param {Node | undefined} node @returns {string} */
function nameOf(node) {
  return node?.name ?? node?.property?.name ?? '';
}
