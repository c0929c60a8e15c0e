import { createContext } from 'react';

/** Marks our own inline scripts while the server renders. The server swaps the mark for a hash. */
export const NonceContext = createContext<string | undefined>(undefined);
