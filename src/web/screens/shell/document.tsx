import { type ComponentProps, type ReactNode, use } from 'react';
import { currentLanguage } from '#contract/language.ts';
import { currentPrefix, prefixed } from '#contract/language-prefix.ts';
import { PageFactsContext } from '#web/shared/site/use-site.ts';
import { HeadScript } from '#web/ui/head-script.tsx';
import stylesheet from '#web/ui/theme.css?url';
import { setInSystemFaces, typefaces } from '#web/ui/typefaces/typefaces.ts';
import { IconLinks } from './icon-links.tsx';
import { lookAttributes } from './look-attributes.ts';

/** The root element of both kinds of page. */
export function Html(props: ComponentProps<'html'>): ReactNode {
  const facts = use(PageFactsContext);
  const { tag, direction, version } = currentLanguage();
  return (
    <html
      lang={tag}
      dir={direction}
      data-words={version}
      {...(facts && lookAttributes(facts.site))}
      data-prefix={currentPrefix()}
      data-audience={facts?.audience}
      suppressHydrationWarning
      {...props}
    />
  );
}

export function Head({ children }: { children: ReactNode }): ReactNode {
  const site = use(PageFactsContext)?.site;
  const { sheet, fonts } = typefaces[site?.typePairing ?? 'classic'];
  const preloaded = setInSystemFaces.test(currentLanguage().tag) ? [] : fonts;
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <HeadScript />
      {children}
      <IconLinks site={site} />
      <link rel="alternate" type="application/atom+xml" title={site?.name} href={prefixed('/feed.xml')} />
      {/* With a precedence, React keeps it in place when the error screen replaces the document. */}
      <link rel="stylesheet" href={stylesheet} precedence="default" />
      {sheet && <link rel="stylesheet" href={sheet} precedence="default" />}
      {preloaded.map((font) => (
        <link key={font} rel="preload" as="font" type="font/woff2" crossOrigin="anonymous" href={font} />
      ))}
    </head>
  );
}
