import { parse } from '@formatjs/icu-messageformat-parser';
import { isMessageCall, nodesIn, placeOf } from './walk-source.js';

/** @param {string} file @param {string} text @returns {{ messages: string[], faults: string[] }} */
export function findMessages(file, text, { program }) {
  const messages = [];
  const faults = [];
  for (const [node] of nodesIn(program)) {
    if (!isMessageCall(node)) continue;
    const [wording, values] = node.arguments;
    const english = wording.type === 'TemplateLiteral' ? wording.quasis[0].value.cooked : wording.value;
    const isBuilt = wording.expressions?.length > 0 || wording.type === 'BinaryExpression';
    const fault = isBuilt
      ? 'A message must be one whole text, with {placeholders}.'
      : typeof english === 'string' && faultOf(english, node.callee.name === 'msg', values);
    if (fault) faults.push(`${placeOf(file, text, node)} ${fault}`);
    else if (typeof english === 'string') messages.push(english);
  }
  return { messages, faults };
}

/** @param {string} english @param {boolean} isFilledLater @returns {string | undefined} */
function faultOf(english, isFilledLater, values) {
  let wanted;
  try {
    wanted = new Set(placeholdersIn(parse(english)));
  } catch (error) {
    return `The message is not in ICU's format: ${error.message}.`;
  }
  const given = values ? values.properties?.map(({ key }) => key?.name) : [];
  if (isFilledLater || !given || given.includes(undefined)) return undefined;
  const fits = given.length === wanted.size && given.every((name) => wanted.has(name));
  return fits
    ? undefined
    : `The message needs {${[...wanted].join(', ')}} and is given {${given.join(', ')}}.`;
}

/** @returns {string[]} */
function placeholdersIn(elements) {
  return elements.flatMap(({ type, value, children = [], options = {} }) => [
    // Type 0 is plain text, and a plural's `#` has no name.
    ...(type !== 0 && value ? [value] : []),
    ...placeholdersIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);
}
