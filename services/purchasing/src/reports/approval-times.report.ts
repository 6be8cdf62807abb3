import { type Input, purchasingReports } from '@fairlead/contracts';
import {
  breakDown,
  byDivision,
  type Call,
  countOf,
  factsFrom,
  Reports,
  type ReportSource,
  toOneDecimal,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { byOrder, OF_THE_ORDER, ORDERS } from './order-facts';

const { approvalTimes } = purchasingReports;

const decidedAt = (step: string): string => `CAST(${step} -> 'decision' ->> 'at' AS timestamptz)`;

/** The first level waits from the submission, and each later one from the signature before it. */
const WAITING_SINCE = `CASE level WHEN 1 THEN po.submitted_at ELSE ${decidedAt('po.approvals -> CAST(level - 2 AS integer)')} END`;

const DECISIONS = `
  SELECT ${OF_THE_ORDER}, level, step -> 'decision' ->> 'outcome' AS outcome,
         CAST(step -> 'decision' -> 'by' ->> 'id' AS uuid) AS approver_id,
         step -> 'decision' -> 'by' ->> 'name' AS approver_name,
         CAST(${decidedAt('step')} AT TIME ZONE :timeZone AS date) AS date,
         extract(epoch FROM ${decidedAt('step')} - ${WAITING_SINCE}) / 3600 AS hours
  FROM ${ORDERS}, jsonb_array_elements(po.approvals) WITH ORDINALITY AS route (step, level)
  WHERE step ->> 'decision' IS NOT NULL AND po.submitted_at IS NOT NULL`;

@Controller()
export class ApprovalTimesReport {
  @Reports(approvalTimes)
  approvalTimes(input: Input<typeof approvalTimes>, call: Call): ReportSource<typeof approvalTimes> {
    const facts = factsFrom(call, DECISIONS, { timeZone: call.caller.company.timeZone });
    withinReach(facts, call.caller, 'fact');
    return breakDown(call, approvalTimes, input, {
      facts,
      searched: ['number', 'vendor_name', 'approver_name'],
      groupings: {
        approver: { key: 'approver_id', name: 'min(approver_name)', filter: 'approverId' },
        division: byDivision,
        order: byOrder,
      },
      sums: {
        decisions: countOf(),
        rejections: countOf("outcome = 'rejected'"),
        medianHours: toOneDecimal('percentile_cont(0.5) WITHIN GROUP (ORDER BY CAST(hours AS float8))'),
        averageHours: toOneDecimal('avg(hours)'),
        longestHours: toOneDecimal('max(hours)'),
        approvers: "string_agg(approver_name, ', ' ORDER BY level)",
        totalHours: toOneDecimal('sum(hours)'),
      },
    });
  }
}
