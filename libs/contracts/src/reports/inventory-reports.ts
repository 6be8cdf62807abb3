import { z } from 'zod';
import { breakdown, particular, rowId, summed, unexported } from '../platform/breakdowns';
import { text } from '../platform/fields';
import { onADay, overDays } from '../platform/reports';

const { amount, count } = summed;

export const USUAL_IDLE_DAYS = 180;

const ofStock = {
  service: 'inventory',
  area: 'inventory',
  access: 'stock.read',
  shows: ['Stock', 'Item', 'Warehouse'],
} as const;
const places = { warehouseId: rowId, divisionId: rowId, category: text(60).optional() };

export const inventoryReports = {
  stockValuation: breakdown({
    ...ofStock,
    name: 'stock-valuation',
    title: 'Stock valuation',
    question: 'What was the stock worth on a given day, and where was it?',
    summary: 'Value the stock as of any day, by warehouse, category or item',
    by: ['warehouse', 'category', 'item'],
    filters: { ...onADay, ...places },
    figures: { items: count('Items', { notBy: 'item' }), inTransitValue: amount('In transit'), value: amount('Value') },
    particulars: {
      itemCode: particular('Code', ['item']),
      unitCode: particular('Unit', ['item']),
      onHand: particular('On hand', ['item'], 'number'),
    },
    sort: '-value',
  }),
  slowMovers: breakdown({
    ...ofStock,
    name: 'slow-movers',
    title: 'Slow movers',
    question: 'What lies on the shelf unused, and what does it tie up?',
    summary: 'List the stock that has not been issued or sent on for a number of days',
    by: ['item', 'warehouse', 'category'],
    filters: {
      ...places,
      idleDays: z.coerce.number<number | string>().int().min(1).max(36_500).default(USUAL_IDLE_DAYS),
    },
    figures: {
      items: count('Items', { notBy: 'item' }),
      daysIdle: count('Most days idle'),
      overAYear: amount('Idle over a year'),
      neverUsed: amount('Never used'),
      value: amount('Value'),
    },
    particulars: {
      itemId: unexported(['item']),
      warehouseId: unexported(['item']),
      itemCode: particular('Code', ['item']),
      warehouseName: particular('Warehouse', ['item']),
      unitCode: particular('Unit', ['item']),
      onHand: particular('On hand', ['item'], 'number'),
      lastUsedOn: particular('Last used', ['item'], 'date'),
    },
    sort: '-value',
  }),
  scrap: breakdown({
    ...ofStock,
    shows: [...ofStock.shows, 'Scrap'],
    name: 'scrap',
    title: 'Scrap',
    question: 'What was written off, and what came back for it?',
    summary: 'Sum the stock that was written off as scrap, and the proceeds of its disposal',
    by: ['item', 'warehouse', 'method', 'month', 'request'],
    filters: { ...overDays, warehouseId: rowId, divisionId: rowId, itemId: rowId, methodId: rowId },
    figures: {
      requests: count('Requests', { notBy: 'request' }),
      value: amount('Written off'),
      proceeds: amount('Proceeds'),
      loss: amount('Loss'),
    },
    particulars: {
      itemCode: particular('Code', ['item']),
      date: particular('Date', ['request'], 'date'),
      reason: particular('Reason', ['request']),
    },
    sort: '-value',
  }),
};
