import { parse } from '@formatjs/icu-messageformat-parser';
import type { FastifyInstance } from 'fastify';
import { type Language, languagePath } from '#contract/language.ts';
import { hasPlaceholders } from '#contract/messages.ts';
import type { Offer } from '../languages/offer.ts';

/** Hands the paper's languages to browsers. */
export function serveLanguage(http: FastifyInstance, offerNow: () => Offer): void {
  const forBrowsers = new WeakMap<Language, string>();
  http.get<{ Params: { tag: string } }>(languagePath(':tag'), { schema: { hide: true } }, ({ params }, reply) => {
    if (!offerNow().has(params.tag)) return reply.callNotFound();
    const language = offerNow().in(params.tag);
    const json = forBrowsers.get(language) ?? JSON.stringify(withParts(language));
    forBrowsers.set(language, json);
    return reply.header('cache-control', 'no-cache').type('application/json').send(json);
  });
}

function withParts(language: Language): Language {
  const texts = Object.values(language.messages).filter((text) => text !== undefined);
  const parsed = texts.filter(hasPlaceholders).map((text) => [text, parse(text)] as const);
  return { ...language, parts: Object.fromEntries(parsed) };
}
