import { reaches, workHistoryImport } from '@fairlead/contracts';
import { plain, toAmount } from '@fairlead/money';
import {
  agrees,
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type ImportCounts,
  Imports,
  type Outcome,
  refused,
  type RowOf,
  select,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { LastDone } from './last-done';
import { schedulesByTitle, type Titled } from './schedule-titles';

type Kind = typeof workHistoryImport;
type Row = RowOf<Kind>;

const NO_KIND = 'Work with no Kind is taken as preventive. Only corrective work counts as a failure in MTBF.';

const HISTORY = `
  SELECT wo.division_id, wo.vessel_asset_id, number, asset.code AS "assetCode", wo.title, wo.kind, wo.description,
    completed_on AS "completedOn", schedule.title AS schedule, due_on AS "dueOn", completed_reading AS reading,
    findings, past_worker AS "doneBy", past_hours AS hours, downtime_hours AS "downtimeHours",
    failure_cause AS "failureCause", outside_costs -> 0 ->> 'amount' AS cost
  FROM work_orders AS wo
  JOIN assets AS asset ON asset.id = wo.asset_id
  LEFT JOIN pm_schedules AS schedule ON schedule.id = wo.schedule_id
  WHERE is_history`;

function asFiled(order: WorkOrderEntity): StoredRow<Kind> {
  const { assetCode, title, kind, description, completedOn, dueOn, findings, downtimeHours, failureCause } = order;
  const past = { reading: order.completedReading, doneBy: order.pastWorker, hours: order.pastHours };
  const cost = order.outsideCosts[0]?.amount ?? null;
  return {
    assetCode,
    title,
    kind,
    description,
    completedOn,
    dueOn,
    findings,
    downtimeHours,
    failureCause,
    cost,
    ...past,
  };
}

function writeUp({ caller }: UnitOfWork, order: WorkOrderEntity, row: Row, schedule: Titled | null | undefined): void {
  const { title, kind, description, completedOn, dueOn, findings, failureCause, cost } = row;
  assign(order, {
    ...{ title, kind, description, completedOn, dueOn, findings, failureCause },
    plannedOn: completedOn,
    completedAt: DateTime.fromISO(`${completedOn}T12:00`, { zone: caller.company.timeZone }).toJSDate().toISOString(),
    scheduleId: schedule && schedule.id,
    meterId: schedule && schedule.meterId,
    completedReading: row.reading && plain(row.reading),
    pastWorker: row.doneBy,
    pastHours: row.hours && plain(row.hours),
    downtimeHours: row.downtimeHours && plain(row.downtimeHours),
  });
  order.outcome = order.dueOn === null ? null : completedOn > order.dueOn ? 'late' : 'on-time';
  if (cost === undefined) return;
  const line = { id: order.id, description: 'Cost in the earlier system' };
  order.outsideCosts = cost === null ? [] : [{ ...line, amount: cost }];
  order.outsideCost = plain(cost ?? '0');
}

function pastWork(row: Row, schedule: Titled | undefined): WorkOrderEntity {
  const kind = row.failureCause ? 'corrective' : (schedule?.kind ?? 'preventive');
  const { number } = row;
  return assign(new WorkOrderEntity(), { number, kind, status: 'completed', isHistory: true, planAdvanced: true });
}

/** An export of work orders holds work that was done here, which must not come in a second time as history. */
async function doneHere({ db }: UnitOfWork, numbers: string[]): Promise<(row: Row, asset: AssetEntity) => boolean> {
  const orders = await select(db, WorkOrderEntity, 'record.number = ANY(:numbers) AND NOT record.is_history', {
    numbers,
  })
    .select(['record.id', 'record.number', 'record.assetId', 'record.title'])
    .getMany();
  return ({ number, title }, { id }) =>
    orders.some((order) => order.number === number && order.assetId === id && order.title === title);
}

@Controller()
export class WorkHistoryHandlers {
  /** Retired assets and ended schedules have a history too. */
  @Imports(workHistoryImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const named = await findNamed(work, AssetEntity, { codes: [...new Set(batch.column('assetCode'))] });
    const [assets, scheduleOf] = [new CodeIndex(named), await schedulesByTitle(work, named)];
    const numbers = batch.column('number');
    const wasDoneHere = await doneHere(work, numbers);
    const stored = await work.readToChange(
      WorkOrderEntity,
      'record.is_history AND lower(record.number) = ANY(:numbers)',
      {
        numbers: numbers.map((number) => number.toLowerCase()),
      },
    );
    const byNumber = new Map(stored.map((order) => [order.number.toLowerCase(), order]));
    const lastDone = batch.gathering(() => new LastDone(work, batch));
    const changed: Record<'created' | 'updated', WorkOrderEntity[]> = { created: [], updated: [] };
    /** With their versions. They are saved too, since a row may differ in its custom values alone. */
    const asBefore = new Map<WorkOrderEntity, number>();
    const warnings = new Set<string>();

    const outcomes = await batch.accept((typed, number): Outcome => {
      const row = { ...typed, cost: typed.cost && toAmount(typed.cost, work.caller.company.baseCurrency) };
      batch.assertFirst(number, row.number.toLowerCase(), 'number');
      const asset = assets.known(row.assetCode, 'asset', 'assetCode');
      if (row.completedOn > work.today)
        throw refused('future-date', `${row.completedOn} is in the future.`, 'completedOn');
      const schedule = scheduleOf(asset, row.schedule ?? row.title);
      if (row.schedule && !schedule) {
        throw refused('no-schedule', `${asset.label} has no schedule ${row.schedule}. Import it first.`, 'schedule');
      }

      const known = byNumber.get(row.number.toLowerCase());
      if (known && (known.assetId !== asset.id || !reaches(work.caller, known.describe()))) {
        const detail = `${row.number} is the number of work on another asset. Give this row another number.`;
        throw refused('duplicate-number', detail, 'number');
      }
      if (!known && wasDoneHere(row, asset)) return 'skipped';
      // A file with no Schedule column keeps a schedule that was named, but not one that the old title alone gave.
      const losesSchedule = row.schedule === null || (known && scheduleOf(asset, known.title)?.id === known.scheduleId);
      const doneFor = schedule ?? (losesSchedule ? null : undefined);
      const keepsSchedule = doneFor === undefined || (doneFor?.id ?? null) === known?.scheduleId;
      if (known && keepsSchedule && agrees(workHistoryImport, row, asFiled(known))) {
        asBefore.set(known, known.version);
        return 'skipped';
      }

      if (known) lastDone.note(known, number, { isCorrected: true });
      else if (!(row.kind ?? row.failureCause ?? schedule)) warnings.add(NO_KIND);
      const order = known ?? pastWork(row, schedule).of(asset);
      writeUp(work, order, row, doneFor);
      lastDone.note(order, number);
      const outcome = known ? 'updated' : 'created';
      changed[outcome].push(order);
      return outcome;
    });

    await work.saveAll(changed.created, 'imported');
    await work.saveAll([...changed.updated, ...asBefore.keys()]);
    const { created, updated, skipped = 0 } = countsOf(outcomes);
    const amended = [...asBefore].filter(([order, version]) => order.version > version).length;
    return { created, updated: updated + amended, skipped: skipped - amended, warnings: [...warnings] };
  }

  @Exports(workHistoryImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, HISTORY).select('*').orderBy('"completedOn", number');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches<StoredRow<Kind>>(call, query);
  }
}
