import type { WorkRecord } from '@fairlead/contracts';
import { lineAmount, plain, sum, toAmount, toPrice } from '@fairlead/money';
import { assign, refused, type UnitOfWork } from '@fairlead/service-kit';
import type { WorkOrderEntity } from './work-order.entity';

/** Writes down what was done, and adds up its labour and outside cost. */
export function recordWork({ caller, today }: UnitOfWork, order: WorkOrderEntity, record: WorkRecord): void {
  const { checklist, labour, outsideCosts, downtimeHours, failureCause, findings } = record;
  const currency = caller.company.baseCurrency;
  assign(order, {
    checklist,
    failureCause,
    findings,
    downtimeHours: downtimeHours && plain(downtimeHours),
    outsideCosts: outsideCosts?.map(({ description, amount }) => ({ description, amount: toAmount(amount, currency) })),
    labour: labour?.map(({ worker, date, hours, rate }, index) => {
      if (date && date > today) throw refused('future-date', `${date} is in the future.`, `labour.${index}.date`);
      return {
        worker: worker?.length ? worker : caller.name,
        date: date ?? today,
        hours: plain(hours),
        rate: toPrice(rate ?? '0', currency),
        amount: lineAmount(hours, rate ?? '0', currency),
      };
    }),
  });
  order.labourCost = plain(sum(order.labour.map(({ amount }) => amount)));
  order.outsideCost = plain(sum(order.outsideCosts.map(({ amount }) => amount)));
}

/** Every step has an outcome, and one that asks for a reading has it, unless it did not apply. */
export function assertChecked({ checklist }: WorkOrderEntity): void {
  checklist.forEach(({ text, unit, result, reading }, index) => {
    if (!result) {
      const detail = `"${text}" is not checked. Mark it done, failed or not applicable.`;
      throw refused('checklist-open', detail, `checklist.${index}.result`);
    }
    if (unit && !reading && result !== 'not-applicable') {
      throw refused('checklist-open', `"${text}" needs its reading in ${unit}.`, `checklist.${index}.reading`);
    }
  });
}
