import type { FastifyInstance } from 'fastify';
import { english, type Language } from '#contract/language.ts';
import { inLanguage } from '../in-language.ts';

/** Answers every request in the language. */
export function serveLanguage(http: FastifyInstance, language: Language): void {
  if (language === english) return;
  http.addHook('onRequest', (_request, _reply, done) => inLanguage(language, done));
  // A body arrives in events of the socket, which know nothing of the request's language.
  http.addHook('preValidation', (_request, _reply, done) => inLanguage(language, done));
}
