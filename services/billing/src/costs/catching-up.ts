import type { Call } from '@fairlead/service-kit';

const COST_LISTENERS = ['stock', 'work-records', 'fuel-logs', 'policies', 'asset-tree', 'jobs', 'item-categories'];

/** Most costs reach the journal as events. A figure that is asked for should hold what was done a moment ago. */
export function catchUpOnCosts(call: Call): Promise<void> {
  return call.catchUpBriefly(COST_LISTENERS);
}

export function catchUpOnDeliveries(call: Call): Promise<void> {
  return call.catchUpBriefly(['stock']);
}
