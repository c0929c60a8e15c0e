/** NaN unless it is plain digits, since '1,500' is one and a half in some countries and fifteen hundred in others. */
export function typedNumber(typed: string): number {
  return /^\d{1,15}(\.\d+)?$/.test(typed.trim()) ? Number(typed) : NaN;
}
