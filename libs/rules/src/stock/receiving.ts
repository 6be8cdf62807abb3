import { decimal, plain } from '@fairlead/money';
import { refused } from '../problem';

interface OrderedLine {
  /** As a refusal names it. */
  name: string;
  quantity: string;
  received: string;
  /** A percentage of its quantity. */
  tolerance: string;
}

export function assertLeftToReceive(line: OrderedLine, accepted: string, field: string): void {
  const tolerance = decimal(line.tolerance);
  const most = tolerance.plus(100).times(line.quantity).dividedBy(100);
  const left = most.minus(line.received).clamp(0, Infinity);
  if (left.gte(accepted)) return;
  const limit = left.isZero()
    ? `Nothing is left to receive on ${line.name}`
    : `Only ${plain(left)} left to receive on ${line.name}`;
  const allowing = tolerance.isZero() ? '' : `, with its tolerance of ${plain(tolerance)}%`;
  throw refused('over-receipt', `${limit}${allowing}.`, field);
}
