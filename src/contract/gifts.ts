export const giftsPerMonth = 5;
export const giftDays = 14;
