import type { Dialect } from '../open-database.ts';

/** Amounts of twelve digits, which SQLite's integers hold already. Lost disputes are asked about again. */
export function largeAmounts(dialect: Dialect): string[] {
  const widen = (table: string): string =>
    `alter table "${table}" alter column amount type bigint, alter column "refundedAmount" type bigint`;
  return [
    ...(dialect === 'postgres' ? [widen('payments'), widen('testIntents')] : []),
    `update payments set "checkAt" = "createdAt" where status = 'disputed' and "checkAt" is null`,
  ];
}
