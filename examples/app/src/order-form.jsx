import { useState } from 'react';

const SECTIONS = ['Teas', 'Mugs', 'Gifts', 'Offers', 'Stores', 'Journal', 'Help', 'Account'];

export function OrderForm({ onOrder }) {
  const [placed, setPlaced] = useState();
  const [problem, setProblem] = useState();

  async function submit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget));
    try {
      const order = await onOrder({ ...values, sku: 'tea' });
      setPlaced(`Order ${order.id} costs $${(order.total / 100).toFixed(2)}`);
    } catch (error) {
      setProblem(error.message);
    }
  }

  return (
    <>
      <nav className="flex items-center gap-6 border-b px-4 py-2">
        {SECTIONS.map((name) => (
          <a key={name} href={`/${name.toLowerCase()}`} className="text-sm font-medium text-gray-700 hover:underline">
            {name}
          </a>
        ))}
      </nav>
      <form onSubmit={submit} className="mx-auto flex max-w-md flex-col gap-4">
        <h1 className="text-2xl font-bold">Order tea</h1>
        <label htmlFor="email">Email</label>
        <input id="email" name="email" type="email" className="rounded border px-3 py-2" />
        <label htmlFor="quantity">Quantity</label>
        <input id="quantity" name="quantity" type="number" defaultValue="1" className="rounded border px-3 py-2" />
        <button type="submit" className="rounded bg-green-700 px-4 py-2 text-white">
          Place order
        </button>
        {placed && <output>{placed}</output>}
        {problem && <p role="alert">{problem}</p>}
      </form>
    </>
  );
}
