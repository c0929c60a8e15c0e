import { Parser } from 'htmlparser2';
import { elementsIn, type MarkupNode } from '#contract/blocks/markup-node.ts';
import { htmlOf } from '#contract/blocks/write-html.ts';
import { fileKindOf, isFileKind } from './find-file.ts';
import { type Addresses, withAddresses } from './foreign/addresses.ts';
import { fragmentOf, placeAnchors } from './foreign/anchors.ts';
import type { Conversion, Surroundings } from './foreign/conversion.ts';
import { convert } from './foreign/convert.ts';
import { asBlocks } from './foreign/flow.ts';
import { withNotes } from './foreign/notes.ts';
import { allNamed, parseForeign } from './foreign/source-element.ts';
import type { Loss } from './items.ts';

const longestLine = 50_000;

export interface ParsedHtml {
  /** As they were written, like `files`. */
  pictures: string[];
  /** The documents and recordings that it shows or links to. */
  files: string[];
  dropped: Loss[];
  /** Markup of the kind that the editor writes, which has yet to be sanitised. */
  render: (addresses: Addresses) => string;
}

/** Another system's HTML leans on its own styles and scripts. This keeps what the sanitiser alone would lose. */
export function parseHtml(html: string, given: Partial<Surroundings> = {}): ParsedHtml {
  const surroundings: Surroundings = { embedHosts: [], isOwnAddress: () => false, ...given };
  const source = parseForeign(html);
  const targets = new Set(
    valuesOf(source, 'href').flatMap((href) => fragmentOf(href.trim(), surroundings) ?? []),
  );
  const conversion: Conversion = { ...surroundings, targets, dropped: [] };
  const nodes = withNotes(placeAnchors(asBlocks(convert(source, conversion)), conversion));
  const played = elementsIn(nodes)
    .filter(({ attributes }) => isFileKind(attributes['data-block']))
    .flatMap((figure) => allNamed(figure, 'a')[0]?.attributes.href ?? []);
  return {
    pictures: valuesOf(nodes, 'src'),
    files: [...played, ...valuesOf(nodes, 'href').filter(fileKindOf)],
    dropped: conversion.dropped,
    render: (addresses) => htmlOf(withAddresses(nodes, addresses)),
  };
}

/** The words of a title or caption that may hold markup and entities. Only its start is ever kept. */
export function wordsOf(html: string): string {
  let words = '';
  new Parser({ ontext: (text) => (words += text) }).end(
    html.slice(0, longestLine).replace(/<br\s*\/?>|<\/p>/gi, ' '),
  );
  return words.replace(/\s+/g, ' ').trim();
}

function valuesOf(nodes: MarkupNode[], attribute: string): string[] {
  return elementsIn(nodes).flatMap(({ attributes }) => attributes[attribute] ?? []);
}
