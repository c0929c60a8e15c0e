import { t } from '#contract/messages.ts';
import type { Reader } from '../items.ts';
import { yesOrNo } from './cell-values.ts';
import { bareName } from './find-header.ts';
import type { Row } from './read-table.ts';

export const accessColumns = {
  paidUntil: ['paiduntil'],
  complimentary: ['complimentary'],
  ghostCustomer: ['stripecustomerid'],
  ghostGuest: ['complimentaryplan'],
  ghostGift: ['giftid'],
  substackCustomer: ['stripeconnectedcustomerid'],
  substackPaying: ['activesubscription'],
  substackPlan: ['plan', 'type'],
  substackExpiry: ['expiry'],
};

type AccessRow = Pick<Row<keyof typeof accessColumns>, 'cells' | 'end'>;
type Access = Pick<Reader, 'accessUntil' | 'payer'>;

/** What a row says of a reader's paid or given access. */
export function accessIn(row: AccessRow, isFromSubstack: boolean, warnings: string[]): Access {
  const { cells, end } = row;
  const { isGuest, isPaying, hasLapsed } = isFromSubstack ? substackStanding(row) : standing(row, warnings);
  const writtenEnd = isFromSubstack ? cells.substackExpiry : cells.paidUntil;
  if (writtenEnd && !end)
    warnings.push(t('"{cell}" is not a date, so this reader gets no pass.', { cell: writtenEnd }));
  const customerId = customerIn(cells.ghostCustomer || cells.substackCustomer, warnings);
  return {
    accessUntil: hasLapsed ? undefined : (end ?? (isGuest && !writtenEnd ? 'endless' : undefined)),
    payer: customerId || isPaying ? { customerId, isFromSubstack } : undefined,
  };
}

interface Standing {
  isGuest: boolean;
  isPaying: boolean;
  hasLapsed?: boolean;
}

function standing({ cells }: AccessRow, warnings: string[]): Standing {
  const cell = cells.ghostGuest || cells.complimentary || '';
  if (cell && yesOrNo(cell) === undefined)
    warnings.push(t('"{cell}" is neither yes nor no, so this reader gets no complimentary pass.', { cell }));
  // Ghost does not say when a gift ends, so its holder is at least named in the report of adoption.
  return { isGuest: yesOrNo(cell) === true, isPaying: Boolean(cells.ghostCustomer || cells.ghostGift) };
}

function substackStanding({ cells, end }: AccessRow): Standing {
  const plan = bareName(cells.substackPlan ?? '');
  const isActive = yesOrNo(cells.substackPaying ?? '') ?? (plan !== '' && !/^(free|other)$/.test(plan));
  const isGuest = isActive && /^comp(ed|limentary)?$/.test(plan);
  return {
    isGuest,
    isPaying: isActive && !isGuest && !(plan === 'gift' && end),
    hasLapsed: yesOrNo(cells.substackPaying ?? '') === false || (plan === 'free' && !isActive),
  };
}

function customerIn(cell: string | undefined, warnings: string[]): string | undefined {
  if (!cell || /^cus_\w{1,250}$/.test(cell)) return cell || undefined;
  warnings.push(t('"{cell}" is not the id of a Stripe customer, and is left out.', { cell }));
  return undefined;
}
