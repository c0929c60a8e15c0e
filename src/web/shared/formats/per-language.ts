import { currentLanguage } from '#contract/language.ts';

/** Makes a formatter once for each language, because that is slow. */
export function perLanguage<Format>(create: (tag: string) => Format): () => Format {
  const byTag = new Map<string, Format>();
  return () => {
    const { tag } = currentLanguage();
    const format = byTag.get(tag) ?? create(tag);
    byTag.set(tag, format);
    return format;
  };
}
