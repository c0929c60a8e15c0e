import { createContext, use } from 'react';

export interface Address {
  pathname: string;
  search: string;
}

export const AddressContext = createContext<Address | undefined>(undefined);

/** The address of the page that is shown. An island has none: it reads `location` when it acts. */
export function useAddress(): Address {
  const address = use(AddressContext);
  // verbatim: for programmers
  if (!address) throw new Error('useAddress needs an AddressContext.');
  return address;
}
