import type { Grouping } from '@fairlead/service-kit';

/** What every report knows of an order, which is `po`, and of its `vendor`. */
export const OF_THE_ORDER = `po.id AS order_id, po.number, po.division_id, po.vessel_asset_id,
  po.vendor_id, vendor.name AS vendor_name`;

export const ORDERS = 'purchase_orders AS po JOIN vendors AS vendor ON vendor.id = po.vendor_id';

export const byOrder: Grouping<never> = { key: 'order_id', name: 'min(number)' };

/** An order's amount in the base currency, at its own rate. Each is rounded, so that any grouping adds up alike. */
export function inBase(amount: string): string {
  return `round((${amount}) * po.exchange_rate, :places)`;
}
