import { type Problem, refused } from '@fairlead/service-kit';
import type { OrderLineEntity } from './purchase-order.entity';

/** Where nobody signs, the buyer must say that a line at no price is meant. */
export function noPrice({ itemName }: OrderLineEntity): Problem {
  const detail = `${itemName} has no price, and nobody signs this order. Price it, or confirm that it is free.`;
  return refused('no-price', detail, 'despiteNoPrice');
}
