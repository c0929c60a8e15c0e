import { isLiteralElement, isPoundElement, parse } from '@formatjs/icu-messageformat-parser';
import { englishOf, isMessageCall, nodesIn, placeOf } from './walk-source.js';

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */
/** @import { Node, Source } from './walk-source.js' */

/** @param {Source} source @returns {{ messages: string[], faults: string[] }} */
export function findMessages(source) {
  const messages = [];
  const faults = [];
  for (const [node, ancestors] of nodesIn(source.program)) {
    if (!isMessageCall(node)) continue;
    const english = englishOf(node);
    const fault = faultOfCall(node, ancestors) ?? (english !== undefined && faultOfText(english, node));
    if (fault) faults.push(`${placeOf(source, node)} ${fault}`);
    else if (english !== undefined) messages.push(english);
  }
  return { messages, faults };
}

/** @param {Node} call @param {Node[]} ancestors @returns {string | undefined} */
function faultOfCall({ callee, arguments: [wording] }, ancestors) {
  if (callee.name !== 'msg' && !ancestors.some(runsLater))
    return `No language is known while a module loads. Declare the message with msg, or call ${callee.name} in a function.`;
  const isBuilt = wording.expressions?.length > 0 || wording.type === 'BinaryExpression';
  return isBuilt ? 'A message must be one whole text, with {placeholders}.' : undefined;
}

/** @param {Node} node @returns {boolean} */
function runsLater(node) {
  return node.type.includes('Function') || (node.type === 'PropertyDefinition' && !node.static);
}

/** @param {string} english @param {Node} call @returns {string | undefined} */
function faultOfText(english, { callee, arguments: [, values] }) {
  // A browser finds a message's parsed parts by its whole text.
  if (english.includes('|') && !/^[^|{<]*[^|{<\s]\|[^|{<\s][^|{<]*$/.test(english))
    return "A bar sets off a sense, as in 'Share|a part of a total': once, with no space around it and no placeholders.";
  let wanted;
  try {
    wanted = new Set(placeholdersIn(parse(english)));
  } catch (error) {
    return `The message is not in ICU's format: ${error instanceof Error ? error.message : String(error)}.`;
  }
  /** @type {Node[] | undefined} */
  const properties = values ? values.properties : [];
  // A declared message is filled later, and what a variable or a spread holds cannot be seen from here.
  if (callee.name === 'msg' || !properties?.every(({ key }) => key?.name)) return undefined;
  const given = properties.map(({ key }) => key.name);
  const fits = given.length === wanted.size && given.every((name) => wanted.has(name));
  return fits
    ? undefined
    : `The message needs {${[...wanted].join(', ')}} and is given {${given.join(', ')}}.`;
}

/** @param {MessageFormatElement[]} elements @returns {string[]} */
function placeholdersIn(elements) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const branches = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element.value, ...placeholdersIn('children' in element ? element.children : branches)];
  });
}
