import { fleetReports, type Input } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  byVendor,
  byVessel,
  type Call,
  distinctCountOf,
  factsFrom,
  Reports,
  type ReportSource,
  sumOf,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';

const { directBills } = fleetReports;

const EXPENSES = `
  SELECT bill.id AS bill_id, bill.number, bill.vendor_number, bill.party_id AS vendor_id, bill.party_name AS vendor_name,
         posting.division_id, posting.aboard_id, coalesce(vessel.name, posting.asset_name) AS vessel_name,
         posting.date, posting.amount
  FROM postings AS posting
  JOIN vendor_bills AS bill ON bill.id = posting.document_id
  LEFT JOIN copied_names AS vessel ON vessel.id = posting.aboard_id
  WHERE posting.account = 'expenses' AND bill.purchase_order_id IS NULL`;

@Controller()
export class DirectBillsReport {
  @Reports(directBills)
  directBills(input: Input<typeof directBills>, call: Call): ReportSource<typeof directBills> {
    const facts = factsFrom(call, EXPENSES);
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, directBills, input, {
      facts,
      searched: ['number', 'vendor_number', 'vendor_name'],
      groupings: {
        vessel: byVessel,
        vendor: byVendor,
        bill: { key: 'bill_id', name: 'min(number)' },
        division: byDivision,
      },
      sums: {
        bills: distinctCountOf('bill_id'),
        cost: sumOf('amount'),
        date: 'min(date)',
        vendorName: 'min(vendor_name)',
      },
    });
  }
}
