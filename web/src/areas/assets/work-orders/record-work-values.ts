import type { WorkOrder } from '@fairlead/contracts';
import { isSame, type RowRule } from '@fairlead/web-kit';
import { v4 as newId } from 'uuid';
import { stepRows, type TypedStep, typedStep } from '../schedules/job-fields';
import { type PartTotal, partTotalRows } from './parts-panel';

/** A line that has never been sent has no id. */
type TypedTime = Record<'id' | 'worker' | 'date' | 'hours' | 'rate', string>;
type TypedCost = Record<'id' | 'description' | 'amount', string>;

export type RecordWorkValues = Record<'downtimeHours' | 'failureCause' | 'findings' | 'reading' | 'at', string> & {
  checklist: TypedStep[];
  labour: TypedTime[];
  outsideCosts: TypedCost[];
  parts: PartTotal[];
  pastWork: boolean;
};

export function isBlankTime({ id, hours, rate }: TypedTime): boolean {
  return id + hours + rate === '';
}

export function recordWorkValues(order: WorkOrder, myTime: TypedTime): RecordWorkValues {
  const labour = order.labour.map(({ id, worker, date, hours, rate }) => ({
    id,
    worker,
    date,
    hours,
    rate: Number(rate) === 0 ? '' : rate,
  }));
  return {
    checklist: order.checklist.map(typedStep),
    labour: [...labour, myTime],
    outsideCosts: order.outsideCosts,
    parts: order.parts.map(({ itemId, quantity, issuedQuantity }) => ({
      itemId,
      issuedQuantity: Number(issuedQuantity) > 0 ? issuedQuantity : quantity,
    })),
    downtimeHours: order.downtimeHours ?? '',
    failureCause: order.failureCause ?? '',
    findings: order.findings ?? '',
    reading: '',
    at: order.completedAt ?? '',
    pastWork: false,
  };
}

interface RecordWorkRows {
  checklist: RowRule<TypedStep>;
  labour: RowRule<TypedTime>;
  outsideCosts: RowRule<TypedCost>;
  parts: RowRule<PartTotal>;
}

export function recordWorkRows(order: WorkOrder): RecordWorkRows {
  return {
    checklist: stepRows,
    labour: { key: ({ id }) => id, name: ({ worker }) => `Labour of ${worker}` },
    outsideCosts: { key: ({ id }) => id, name: ({ description }) => description },
    parts: partTotalRows(order.parts),
  };
}

/** With ids from the device, lines that a refused or unanswered try has stored are known again, and not added twice. */
export function withIds(values: RecordWorkValues): RecordWorkValues {
  const identified = <Line extends { id: string }>(line: Line): Line => ({ ...line, id: line.id || newId() });
  return {
    ...values,
    labour: values.labour.map((line) => (isBlankTime(line) ? line : identified(line))),
    outsideCosts: values.outsideCosts.map((line) => (line.description + line.amount === '' ? line : identified(line))),
  };
}

/** Lines had no ids in release 0.1.0. One that reads as a stored line is that line. */
export function withStoredIds(values: RecordWorkValues, order: WorkOrder): RecordWorkValues {
  function matched<Line extends object>(lines: Line[], stored: (Line & { id: string })[]): Line[] {
    const unmatched = new Set(stored);
    return lines.map((line) => {
      const match = [...unmatched].find((each) => isSame(each, { ...each, ...line }));
      if (match) unmatched.delete(match);
      return { ...line, id: match?.id ?? '' };
    });
  }
  const labour = matched(values.labour, order.labour);
  return {
    ...values,
    labour: labour.map((line) => (Number(line.rate) === 0 ? { ...line, rate: '' } : line)),
    outsideCosts: matched(values.outsideCosts, order.outsideCosts),
  };
}
