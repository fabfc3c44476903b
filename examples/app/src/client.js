/** Sends an order to the API, and returns it as it was stored. */
export async function placeOrder(baseUrl, { email, sku, quantity }) {
  const response = await fetch(`${baseUrl}/orders`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ email, items: [{ sku, quantity: Number(quantity) }] }),
  });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error('Request failed'), { statusCode: response.status, body });
  return body;
}
