import { projectWorkImport, reaches } from '@fairlead/contracts';
import {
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
  type StoredRows,
  type UnitOfWork,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In, Not } from 'typeorm';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { OPEN_PROJECT, ProjectEntity, projectLifecycle } from './project.entity';
import { raiseOn } from './specification';

type Kind = typeof projectWorkImport;

const SPECIFIED_WORK = `
  SELECT project.number AS project, work.number, work.title, asset.code AS "assetCode", work.description,
    work.kind = 'inspection' AS survey, project.division_id, project.vessel_asset_id
  FROM projects project
  JOIN work_orders work ON work.project_id = project.id
  JOIN assets asset ON asset.id = work.asset_id
  WHERE project.status = ANY(:open) AND work.status <> 'cancelled'`;

function projectNamed(typed: string, open: readonly ProjectEntity[]): ProjectEntity {
  const [project, namesake] = open.filter(({ number, title }) =>
    [number, title].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  if (!project) throw refused('unknown-project', `No open project has the number or title ${typed}.`, 'project');
  if (!namesake) return project;
  throw refused(
    'ambiguous-title',
    `${project.number} and ${namesake.number} have this title. Give the number.`,
    'project',
  );
}

@Controller()
export class SpecificationImportHandlers {
  @Imports(projectWorkImport)
  async import(batch: BatchOf<Kind>, work: UnitOfWork): Promise<ImportCounts> {
    const codes = batch.column('assetCode').flatMap((code) => code ?? []);
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes }));
    const named = await work.lockAll(
      ProjectEntity,
      'record.status = ANY(:open) AND (lower(record.number) = ANY(:names) OR lower(record.title) = ANY(:names))',
      { open: OPEN_PROJECT, names: batch.column('project').map((typed) => typed.toLowerCase()) },
    );
    const open = named.filter((project) => reaches(work.caller, project.describe()));
    const specified = await work.lockAll(WorkOrderEntity, {
      projectId: In(open.map(({ id }) => id)),
      status: Not('cancelled' as const),
    });

    const outcomes = await batch.accept(async (row, rowNumber): Promise<Outcome> => {
      const { number, title, assetCode, description, survey } = row;
      const project = projectNamed(row.project, open);
      const assetId = assetCode ? assets.known(assetCode, 'asset', 'assetCode').id : project.assetId;
      batch.assertFirst(rowNumber, number ?? [project.id, assetId, title.toLowerCase()].join(), 'title');
      const its = specified.filter((order) => order.projectId === project.id && order.assetId === assetId);
      const found = its.find((order) =>
        number ? order.number === number : order.title.toLowerCase() === title.toLowerCase(),
      );
      if (number && !found) {
        const detail = `${project.number} has no ${number} on this asset. Leave the cell empty for a new line.`;
        throw refused('unknown-work-order', detail, 'number');
      }
      if (found) {
        if (!found.isUnfinished) return 'skipped';
        await work.save(assign(found, { title, description }));
        return 'updated';
      }
      projectLifecycle.assertCan('add-work', project);
      await raiseOn(work, project, { title, description, assetId, survey }, 'assetCode');
      return 'created';
    });
    return countsOf(outcomes);
  }

  @Exports(projectWorkImport)
  export(call: Call): StoredRows<Kind> {
    const query = factsFrom(call, SPECIFIED_WORK, { open: OPEN_PROJECT }).select('*').orderBy('project, number');
    withinReach(query, call.caller, 'fact');
    return fetchInBatches(call, query);
  }
}
