import { parse } from '@formatjs/icu-messageformat-parser';
import type { FastifyInstance } from 'fastify';
import { english, type Language, languagePath } from '#contract/language.ts';
import { hasPlaceholders } from '#contract/messages.ts';
import { inLanguage } from '../in-language.ts';

/** Answers every request in the language, and hands it to browsers. */
export function serveLanguage(http: FastifyInstance, language: Language): void {
  if (language === english) return;
  http.addHook('onRequest', (_request, _reply, done) => inLanguage(language, done));
  // A body arrives in events of the socket, which know nothing of the request's language.
  http.addHook('preValidation', (_request, _reply, done) => inLanguage(language, done));
  const forBrowsers = JSON.stringify(withParts(language));
  http.get(languagePath(language.tag), { schema: { hide: true } }, (_request, reply) =>
    reply.header('cache-control', 'no-cache').type('application/json').send(forBrowsers),
  );
}

function withParts(language: Language): Language {
  const texts = Object.values(language.messages).filter((text) => text !== undefined);
  const parsed = texts.filter(hasPlaceholders).map((text) => [text, parse(text)] as const);
  return { ...language, parts: Object.fromEntries(parsed) };
}
