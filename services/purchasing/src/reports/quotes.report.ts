import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  type Call,
  countOf,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { quotes } = purchasingReports;

/** A draft has no rate of its own yet. */
const RATE = `coalesce(po.exchange_rate, CAST(request.awarded_as_of -> 'rates' ->> po.currency AS numeric), 0)`;

/** One row for each vendor that was asked. What it won is what its order says now, so a cancelled one is no win. */
const ASKED = `
  SELECT request.id AS request_id, request.number, request.summary, request.date, request.division_id,
         request.vessel_asset_id, quote.vendor_id, vendor.name AS vendor_name, quote.status,
         (SELECT sum(round(po.net * ${RATE}, :places))
          FROM jsonb_to_recordset(request.orders) AS raised (id uuid) JOIN purchase_orders AS po ON po.id = raised.id
          WHERE po.vendor_id = quote.vendor_id AND po.status <> 'cancelled') AS awarded
  FROM quote_requests AS request
  JOIN quotes AS quote ON quote.request_id = request.id
  JOIN vendors AS vendor ON vendor.id = quote.vendor_id
  WHERE request.status <> 'cancelled'`;

@Controller()
export class QuotesReport {
  @Reports(quotes)
  quotes(input: Input<typeof quotes>, call: Call): ReportSource<typeof quotes> {
    const facts = factsFrom(call, ASKED);
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, quotes, input, {
      facts,
      searched: ['number', 'summary', 'vendor_name'],
      groupings: { vendor: byVendor, division: byDivision, request: { key: 'request_id', name: 'min(number)' } },
      sums: {
        asked: countOf(),
        quoted: countOf("status = 'quoted'"),
        declined: countOf("status = 'declined'"),
        won: countOf('awarded IS NOT NULL'),
        awarded: sumOf('awarded'),
        summary: 'min(summary)',
      },
    });
  }
}
