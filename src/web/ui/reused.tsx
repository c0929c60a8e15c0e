import { type ComponentProps, createContext, type ReactNode, use } from 'react';

/** Gives the HTML that was made under that name a moment ago, or else makes it. Only a reading page has one. */
export const ReuseContext = createContext<((name: string, part: ReactNode) => string) | undefined>(undefined);

interface ReusedProps extends Omit<ComponentProps<'div'>, 'ref'> {
  /** Must tell apart all that its children show, beyond the site's settings and the audience. */
  name: string;
  as?: 'div' | 'footer' | 'section' | 'summary' | 'template' | 'ul';
}

/** An element whose content is the same on many pages, and is rendered once for them all. */
export function Reused({ name, as = 'div', children, ...rest }: ReusedProps): ReactNode {
  const Element = as as 'div';
  const htmlOf = use(ReuseContext);
  if (!htmlOf) return <Element {...rest}>{children}</Element>;
  return <Element {...rest} dangerouslySetInnerHTML={{ __html: htmlOf(name, children) }} />;
}
