// The bug is here on purpose: the tax is never added.
function total(prices, _taxRate) {
  return prices.reduce((sum, price) => sum + price, 0);
}

module.exports = { total };
