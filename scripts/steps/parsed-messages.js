import { join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { englishOf, isMessageCall, nodesIn, parseSource } from '../messages/walk-source.js';
import { messageScopes } from './message-scopes.js';
import { root } from './run.js';

const parser = '@formatjs/icu-messageformat-parser';

/** Parses the messages while the browser's scripts are built, leaves the parser out, and lists what each script can say. @returns {import('vite').Plugin} */
export function parsedMessages() {
  /** @type {Map<string, string[]>} */
  const found = new Map();
  return {
    name: 'parsed-messages',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId: {
      filter: { id: new RegExp(`^${parser}$`) },
      handler: () => join(root, 'node_modules', parser, 'no-parser.js'),
    },
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: /\b(?:t|msg|rich)\(/ },
      handler(text, file) {
        /** @type {string[]} */
        const messages = [];
        found.set(file, messages);
        return withParsedMessages(file, text, (english) => void messages.push(english));
      },
    },
    generateBundle(_options, bundle) {
      const source = JSON.stringify(messageScopes(this, bundle, found));
      this.emitFile({ type: 'asset', fileName: '.vite/messages.json', source });
    },
  };
}

/**
 * Each message with placeholders becomes a `Message` that brings its parts.
 * @param {string} file @param {string} text @param {(english: string) => void} [note] Is told of every message. @returns {string}
 */
export function withParsedMessages(file, text, note) {
  const changes = [];
  for (const [node] of nodesIn(parseSource(file, text).program)) {
    const english = isMessageCall(node) && englishOf(node);
    if (english) note?.(english);
    // As `hasPlaceholders` in contract/messages.ts, which plain JavaScript cannot import.
    if (!english || !/[{<]/.test(english)) continue;
    const parts = parse(english);
    const { start, end } = node.callee.name === 'msg' ? node : node.arguments[0];
    changes.push({ start, end, code: `(${JSON.stringify({ english, parts })})` });
  }
  return changes
    .sort((one, other) => other.start - one.start)
    .reduce((whole, { start, end, code }) => whole.slice(0, start) + code + whole.slice(end), text);
}
