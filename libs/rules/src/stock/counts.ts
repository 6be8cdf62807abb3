import { type CountStatus, MAX_LINES } from '@fairlead/contracts';
import { Lifecycle } from '../lifecycle';
import { refused } from '../problem';

export const countLifecycle = new Lifecycle<CountStatus, 'record' | 'post' | 'cancel'>({
  record: { from: ['open'], needs: 'stock-count.write', done: 'filled in' },
  post: { from: ['open'], needs: 'stock-count.write', done: 'posted' },
  cancel: { from: ['open'], needs: 'stock-count.write', done: 'cancelled' },
});

export function assertFitsSheet({ lines }: { lines: readonly unknown[] }, field: string): void {
  if (lines.length <= MAX_LINES) return;
  const detail = `A sheet holds at most ${MAX_LINES} lines. Count one category at a time, or start an empty sheet.`;
  throw refused('too-many-lines', detail, field);
}
