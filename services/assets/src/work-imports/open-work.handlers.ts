import { openWorkImport } from '@fairlead/contracts';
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
  select,
  type StoredRow,
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, inUse } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { IS_UNFINISHED } from '../work-orders/conditions';
import { begin } from '../work-orders/planning.handlers';
import { numberAndSave, WorkOrderEntity } from '../work-orders/work-order.entity';
import { schedulesByTitle } from './schedule-titles';

type Kind = typeof openWorkImport;

const STILL_OPEN = `
  SELECT wo.division_id, wo.vessel_asset_id, former_number AS number, asset.code AS "assetCode", title, wo.kind,
    priority, due_on AS "dueOn", planned_on AS "plannedOn", wo.description
  FROM work_orders AS wo JOIN assets AS asset ON asset.id = wo.asset_id
  WHERE former_number IS NOT NULL AND ${IS_UNFINISHED}`;

@Controller()
export class OpenWorkHandlers {
  /** Each row is raised as on the form. Once here, it is changed on its page. */
  @Imports(openWorkImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const named = await findNamed(work, AssetEntity, { codes: batch.column('assetCode') });
    const [assets, scheduleOf] = [new CodeIndex(named), await schedulesByTitle(work, named)];
    const stored = await select(work.db, WorkOrderEntity, 'lower(record.former_number) = ANY(:numbers)', {
      numbers: batch.column('number').map((number) => number.toLowerCase()),
    }).getMany();
    const byNumber = new Map(stored.map((order) => [order.formerNumber?.toLowerCase(), order]));
    const warnings: string[] = [];

    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const { number: formerNumber, assetCode, ...draft } = row;
      batch.assertFirst(number, formerNumber.toLowerCase(), 'number');
      const asset = assets.known(assetCode, 'asset', 'assetCode');
      const known = byNumber.get(formerNumber.toLowerCase());
      if (known && known.assetId !== asset.id) {
        const detail = `${formerNumber} is the number of work on another asset. Give this row another number.`;
        throw refused('duplicate-number', detail, 'number');
      }
      if (known) {
        const { title, kind, priority, plannedOn, description, dueOn } = known;
        const isAsFiled = agrees(
          openWorkImport,
          { ...row, dueOn: row.dueOn ?? undefined },
          { title, kind, priority, plannedOn, description, dueOn },
        );
        if (!isAsFiled)
          warnings.push(`Row ${number} differs from ${known.number}, which stays as it is. Change it on its page.`);
        return 'skipped';
      }
      if (scheduleOf(asset, row.title)?.active) {
        warnings.push(`Row ${number} is passed over, since the schedule ${row.title} raises that work itself.`);
        return 'skipped';
      }
      const order = await begin(work, { ...draft, assetId: inUse(asset, 'assetCode').id });
      await numberAndSave(work, assign(order, { formerNumber }));
      return 'created';
    });
    return { ...countsOf(outcomes), warnings };
  }

  @Exports(openWorkImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, STILL_OPEN).select('*').orderBy('number');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches<StoredRow<Kind>>(call, query);
  }
}
