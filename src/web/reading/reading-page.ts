import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import type { LoaderContext } from '#web/api/read.server.ts';

export interface PageRequest {
  context: LoaderContext;
  url: URL;
  /** What the `*` of the page's address stands for. */
  name: string;
  site: Site;
}

export interface ShownPage {
  /** 200 unless given. */
  status?: number;
  meta: MetaDescriptor[];
  content: ReactNode;
  /** The addresses of the HTML that takes the place of each `<template data-inset>` in the content. */
  insets?: string[];
  /** For a preview: the address and the settings that the shell is drawn with. */
  seenAs?: Pick<PageRequest, 'url' | 'site'>;
}

/** It ends early by throwing a redirect or an `errorPage`. */
export type ReadingPage = (request: PageRequest) => Promise<ShownPage>;
