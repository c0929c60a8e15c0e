import { DomHandler, Parser } from 'htmlparser2';
import { t } from '#contract/messages.ts';
import { watchDepth } from '#server/features/base/markup/markup-depth.ts';
import { BadItem } from './run.ts';

const deepestNesting = 200;

class ShallowHandler extends DomHandler {
  readonly #depth = watchDepth(
    deepestNesting,
    () => new BadItem(t('its markup is nested more than {deepestNesting} deep', { deepestNesting })),
  );

  override onopentag(name: string, attribs: Record<string, string>): void {
    this.#depth.onOpenTag();
    super.onopentag(name, attribs);
  }

  override onclosetag(name = '', isImplied = false): void {
    this.#depth.onCloseTag(name, isImplied);
    super.onclosetag();
  }
}

/** A tree that can be walked by recursion. */
export function parseShallow(html: string): DomHandler['root'] {
  const handler = new ShallowHandler();
  new Parser(handler).end(html);
  return handler.root;
}
