import type { ComponentProps, ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';

/** Both kinds of page describe themselves in the router's way. */
export function MetaTags({ meta }: { meta: MetaDescriptor[] }): ReactNode {
  return meta.map((tag, index) => {
    if ('title' in tag && !('tagName' in tag)) return <title key={index}>{String(tag.title)}</title>;
    if ('script:ld+json' in tag)
      return <JsonScript key={index} type="application/ld+json" value={tag['script:ld+json']} />;
    const { tagName, ...attributes } = tag as Record<string, string>;
    return tagName === 'link' ? <link key={index} {...attributes} /> : <meta key={index} {...attributes} />;
  });
}

export function JsonScript({ value, ...script }: ComponentProps<'script'> & { value: unknown }): ReactNode {
  return (
    <script
      {...script}
      dangerouslySetInnerHTML={{ __html: JSON.stringify(value).replaceAll('<', '\\u003c') }}
    />
  );
}
