import { createContext } from 'react';
import type { Tool } from './tools.ts';

/** What the page around a text adds to the toolbar of its selection. */
export const AddedTools = createContext<Tool[]>([]);
