import { type Input, inventoryReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  type Call,
  distinctCountOf,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { byWarehouse } from './place-facts';

const { scrap } = inventoryReports;

/** Proceeds go to a request's lines by their value, or evenly when it had none. */
const SHARE = `CASE posting.value
  WHEN 0 THEN 1.0 / (SELECT count(*) FROM write_off_lines WHERE document_id = posting.id)
  ELSE line.value / posting.value END`;

const WRITTEN_OFF = `
  SELECT request.id AS request_id, request.number, request.reason, request.division_id, request.vessel_asset_id,
         request.warehouse_id, warehouse.name AS warehouse_name, method.id AS method_id, method.name AS method_name,
         line.item_id, item.code AS item_code, item.name AS item_name,
         coalesce(line.effective_date, posting.date) AS date,
         line.value, coalesce(request.proceeds, 0) * ${SHARE} AS proceeds
  FROM scrap_requests AS request
  JOIN write_offs AS posting ON posting.scrap_request_id = request.id AND posting.reversal IS NULL
  JOIN write_off_lines AS line ON line.document_id = posting.id
  JOIN items AS item ON item.id = line.item_id
  JOIN warehouses AS warehouse ON warehouse.id = request.warehouse_id
  LEFT JOIN disposal_methods AS method ON method.id = request.disposal_method_id`;

@Controller()
export class ScrapReport {
  @Reports(scrap)
  scrap(input: Input<typeof scrap>, call: Call): ReportSource<typeof scrap> {
    const facts = factsFrom(call, WRITTEN_OFF);
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, scrap, input, {
      facts,
      searched: ['number', 'reason', 'item_code', 'item_name'],
      groupings: {
        item: { key: 'item_id', name: 'min(item_name)', filter: 'itemId' },
        warehouse: byWarehouse,
        method: { key: 'method_id', name: 'min(method_name)', none: 'No method yet', filter: 'methodId' },
        request: { key: 'request_id', name: 'min(number)' },
        division: byDivision,
      },
      sums: {
        requests: distinctCountOf('request_id'),
        value: sumOf('value'),
        proceeds: sumOf('proceeds'),
        loss: `${sumOf('value')} - round(${sumOf('proceeds')}, :places)`,
        itemCode: 'min(item_code)',
        date: 'min(date)',
        reason: 'min(reason)',
      },
    });
  }
}
