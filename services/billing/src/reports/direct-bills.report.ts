import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  byVessel,
  type Call,
  distinctCountOf,
  Reports,
  type ReportSource,
  sumOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catchUpOnCosts } from '../costs/catching-up';
import { COST_LINES, costFactsInReach } from '../costs/cost-lines';

const { directBills } = purchasingReports;

const PLACE = 'document_id, document_number, date, vendor_id, vendor_name, division_id, vessel_asset_id, vessel_name';

/** A bill that is void, or is all for fuel or a premium, comes to nothing and is left out. */
const DIRECT_BILLS = `
  SELECT ${PLACE}, sum(amount) AS amount, (SELECT vendor_number FROM vendor_bills WHERE id = document_id) AS vendor_number
  FROM (${COST_LINES}) AS line WHERE kind = 'direct' GROUP BY ${PLACE} HAVING sum(amount) <> 0`;

@Controller()
export class DirectBillsReport {
  @Reports(directBills)
  async directBills(input: Input<typeof directBills>, call: Call): Promise<ReportSource<typeof directBills>> {
    await catchUpOnCosts(call);
    return breakDown(call, directBills, input, {
      facts: costFactsInReach(call, DIRECT_BILLS, input),
      searched: ['document_number', 'vendor_number', 'vendor_name'],
      groupings: {
        vessel: byVessel,
        vendor: byVendor,
        bill: { key: 'document_id', name: 'min(document_number)' },
        division: byDivision,
      },
      sums: {
        bills: distinctCountOf('document_id'),
        cost: sumOf('amount'),
        date: 'min(date)',
        vendorName: 'min(vendor_name)',
      },
    });
  }
}
