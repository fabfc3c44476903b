// The bug is here on purpose: the tax is never added.
export function total(prices, _taxRate) {
  return prices.reduce((sum, price) => sum + price, 0);
}
