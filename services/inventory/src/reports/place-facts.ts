import { byCategory, byDivision, type Call, factsFrom, type Select, withinReach } from '@fairlead/service-kit';
import type { ObjectLiteral } from 'typeorm';

/** The names of a `balance`'s item and warehouse, and the tables that they come from. */
export const OF_THE_PLACE = `balance.id AS balance_id, balance.item_id, item.code AS item_code, item.name AS item_name,
  item.category, unit.code AS unit_code, balance.warehouse_id, warehouse.name AS warehouse_name,
  warehouse.division_id, warehouse.vessel_asset_id`;

export const BALANCES = `balances AS balance
  JOIN items AS item ON item.id = balance.item_id
  JOIN units AS unit ON unit.id = item.unit_id
  JOIN warehouses AS warehouse ON warehouse.id = balance.warehouse_id`;

export const NAMES = ['item_code', 'item_name', 'category', 'warehouse_name'];

export const byWarehouse = { key: 'warehouse_id', name: 'min(warehouse_name)', filter: 'warehouseId' } as const;

export const byPlace = { warehouse: byWarehouse, category: byCategory, division: byDivision };

/** Stock follows its warehouse, and one with no division is everyone's. */
export function stockFacts(call: Call, sql: string, parameters: ObjectLiteral): Select {
  const facts = factsFrom(call, sql, parameters);
  withinReach(facts, call.caller, 'fact', { shared: true });
  return facts;
}
