import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { CheckedStep, WorkRecord } from '@fairlead/contracts';
import { lineAmount, plain, sum, toAmount, toPrice } from '@fairlead/money';
import { assign, refused, type UnitOfWork } from '@fairlead/service-kit';
import { settingsOf } from '../settings/settings.entity';
import type { WorkOrderEntity } from './work-order.entity';

/** A line that comes with no id keeps that of a stored line which reads the same, so that a colleague's draft knows it. */
function identified<Line extends { id?: string }>(lines: Line[], stored: Line[]): (Line & { id: string })[] {
  const unclaimed = new Set(stored.filter(({ id }) => !lines.some((line) => line.id === id)));
  const taken = new Set<string>();
  return lines.map((line) => {
    const same = line.id ? undefined : [...unclaimed].find((each) => isDeepStrictEqual(each, { ...line, id: each.id }));
    if (same) unclaimed.delete(same);
    const wanted = line.id ?? same?.id;
    const id = wanted && !taken.has(wanted) ? wanted : randomUUID();
    taken.add(id);
    return { ...line, id };
  });
}

/** Writes down what was done, and adds up its labour and outside cost. */
export async function recordWork(
  work: UnitOfWork,
  order: WorkOrderEntity,
  record: WorkRecord,
  doneOn = work.today,
): Promise<void> {
  const { caller, latestDay } = work;
  const { checklist, labour, outsideCosts, downtimeHours, failureCause, findings } = record;
  const currency = caller.company.baseCurrency;
  const usualRate = labour?.some(({ rate }) => !rate) ? (await settingsOf(work)).labourRate : '0';
  const times = labour?.map(({ id, worker, date, hours, rate }, index) => {
    if (date && date > latestDay) throw refused('future-date', `${date} is in the future.`, `labour.${index}.date`);
    const hourly = rate ?? order.labour.find((line) => line.id === id)?.rate ?? usualRate;
    return {
      id,
      worker: worker?.length ? worker : caller.name,
      date: date ?? doneOn,
      hours: plain(hours),
      rate: toPrice(hourly, currency),
      amount: lineAmount(hours, hourly, currency),
    };
  });
  assign(order, {
    checklist,
    failureCause,
    findings,
    downtimeHours: downtimeHours && plain(downtimeHours),
    outsideCosts:
      outsideCosts &&
      identified(
        outsideCosts.map(({ id, description, amount }) => ({ id, description, amount: toAmount(amount, currency) })),
        order.outsideCosts,
      ),
    labour: times && identified(times, order.labour),
  });
  order.labourCost = plain(sum(order.labour.map(({ amount }) => amount)));
  order.outsideCost = plain(sum(order.outsideCosts.map(({ amount }) => amount)));
}

/** A reading is judged by the limits that its step was planned with, whatever is sent with it. */
export function withPlannedLimits({ checklist }: WorkOrderEntity, steps: CheckedStep[]): CheckedStep[] {
  return steps.map((step, at) => {
    const planned = [checklist[at], ...checklist].find((each) => each?.text === step.text);
    return {
      ...step,
      unit: planned?.unit ?? step.unit,
      low: planned?.low ?? step.low,
      high: planned?.high ?? step.high,
    };
  });
}
