import { isMessageCall, nodesIn, placeOf } from './walk-source.js';

const shownAttribute =
  /^(?:alt|aria-(?:label|description|roledescription|valuetext)|placeholder|title|hint|text|\w*[lL]abel)$/;
const technicalName =
  /^(?:\w*[cC]lass(?:Name|es)?|sizes|rel|d|viewBox|content|autoComplete|sandbox|summary)$/;
const technicalCallee =
  /^(?:clsx|buttonClass|describe|OperatorError|RegExp|matches|closest|querySelector(?:All)?|select(?:From)?|\w+Join|orderBy|debug|info|warn|error)$/;

/** Words for a person that are not in the catalogue. @param {string} file @param {string} text @returns {{ node: any, ancestors: any[], fault: string }[]} */
export function findBypasses(file, text, { program, comments }) {
  // A comment `verbatim: why` excuses all of what starts after it.
  const excused = comments
    .filter(({ value }) => /^\W*verbatim: /.test(value))
    .map(({ end }) => end + text.slice(end).search(/[^\s}]/));
  const found = [];
  for (const [node, ancestors] of nodesIn(program)) {
    const words = wordsOf(node);
    if (!/\p{L}{2}/u.test(words) || [node, ...ancestors].some(({ start }) => excused.includes(start)))
      continue;
    if (isShown(node, ancestors) || (readsAsProse(words) && !isTechnical(file, node, ancestors))) {
      const fault = `${placeOf(file, text, node)} bypasses the catalogue: ${words.trim().replace(/\s+/g, ' ').slice(0, 70)}`;
      found.push({ node, ancestors, fault });
    }
  }
  return found;
}

/** @returns {string} */
function wordsOf(node) {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('§');
  const isText = node.type === 'JSXText' || (node.type === 'Literal' && typeof node.value === 'string');
  return isText ? node.value : '';
}

/** As an element's text, or as an attribute that people read. @returns {boolean} */
function isShown(node, ancestors) {
  const [holder, owner] = ancestors.filter(({ type }, index) =>
    index < 4 ? !/^(?:Conditional|Logical)Expression$/.test(type) : true,
  );
  const place = holder.type === 'JSXExpressionContainer' ? owner : holder;
  if (place.type === 'JSXAttribute') return shownAttribute.test(place.name.name);
  return (
    /^JSX(?:Element|Fragment)$/.test(place.type) && !/^(?:code|kbd)$/.test(place.openingElement?.name.name)
  );
}

/** It starts like a label, or has plain words side by side, as no list of classes has. @returns {boolean} */
function readsAsProse(words) {
  if (/^[\w§]+(?:[-/_][\w§]+)+$/.test(words) || /^[A-Z]+ \//.test(words)) return false;
  if (/^§?\W*\p{Lu}\p{Ll}+(?![\p{L}\d])/u.test(words)) return true;
  const hasClassOrCode = /(?:^|\s)[-a-z:]+(?:-[\d[]|:[a-z[])|[=;{}]\S|\bas [\w§]+$/.test(words);
  return (
    !hasClassOrCode && /(?:^|\s)(?:\p{L}{2,}[,.]? [\p{L}§]+|§[,.]? \p{Ll}{2,})(?:$|[\s.,:;?!])/u.test(words)
  );
}

/** @param {string} file @returns {boolean} */
function isTechnical(file, node, ancestors) {
  const [parent] = ancestors;
  if (isMessageCall(parent) && parent.arguments[0] === node) return true;
  if (parent.key === node || parent.source === node || parent.test === node) return true;
  if (parent.type === 'BinaryExpression' && parent.operator !== '+') return true;
  const within = ancestors.slice(
    0,
    ancestors.findIndex(({ type }) => /Function|Program|JSXElement/.test(type)),
  );
  return within.some(({ type, name, key, id, callee }) => {
    const called = callee?.name ?? callee?.property?.name ?? '';
    return (
      /^(?:TSLiteralType|TaggedTemplateExpression)$/.test(type) ||
      technicalName.test((name ?? key ?? id)?.name ?? '') ||
      technicalCallee.test(called) ||
      // The server logs such an error, and tells the reader something else.
      (called === 'Error' && file.startsWith('server/'))
    );
  });
}
