// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, test } from 'vitest';
import { OrderForm } from '../src/order-form.jsx';

afterEach(cleanup);

test('has a button that places the order', () => {
  render(<OrderForm />);
  screen.getByRole('button', { name: 'Place order' });
});

test('shows the price of a placed order', async () => {
  render(<OrderForm onOrder={async () => ({ id: 7, total: 900 })} />);
  fireEvent.change(screen.getByLabelText('Email'), { target: { value: 'ann@example.test' } });
  fireEvent.click(screen.getByRole('button'));
  await screen.findByText('Order 7 costs $9.00');
});
