import { type CatalogueItem, MAX_PARTS, modelJobImport, modelJobPartImport } from '@fairlead/contracts';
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
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { plannedPart } from '../schedules/job-plan';
import { checklistFrom, everyOf } from '../schedules/schedule-import.handlers';
import { newJobOf, saveJob } from './model-jobs.handlers';
import { assertMayChangeModels, ModelEntity, ModelJobEntity } from './model.entity';
import { lookUpItemCodes } from './models.handlers';

type JobImport = typeof modelJobImport;
type PartImport = typeof modelJobPartImport;

const OF_MODELS = 'model_jobs AS job JOIN equipment_models AS model ON model.id = job.model_id';

const JOBS = `
  SELECT model.code AS "modelCode", title, kind, mode, every ->> 'count' AS "everyCount", every ->> 'unit' AS "everyUnit",
         meter_unit AS "meterUnit", meter_interval AS "meterInterval", estimated_hours AS "estimatedHours", description,
         (SELECT string_agg(step ->> 'text', ' | ' ORDER BY turn)
          FROM jsonb_array_elements(checklist) WITH ORDINALITY AS listed (step, turn)) AS steps
  FROM ${OF_MODELS}`;

const JOB_PARTS = `
  SELECT model.code AS "modelCode", title, part.*
  FROM ${OF_MODELS}, jsonb_to_recordset(job.parts) AS part ("itemCode" text, quantity numeric)`;

async function lockJobTitled(work: UnitOfWork, modelId: string, title: string): Promise<ModelJobEntity | undefined> {
  const jobs = await work.lockAll(ModelJobEntity, { modelId });
  return jobs.find((job) => job.title.toLowerCase() === title.toLowerCase());
}

@Controller()
export class JobImportHandlers {
  @Imports(modelJobImport)
  async import(batch: BatchOf<JobImport>, work: UnitOfWork): Promise<ImportCounts> {
    assertMayChangeModels(work.caller);
    const models = await CodeIndex.load(work, ModelEntity, batch.column('modelCode'));
    const outcomes = await batch.accept(async (row, number): Promise<Outcome> => {
      const model = models.known(row.modelCode, 'model', 'modelCode');
      batch.assertFirst(number, `${model.id} ${row.title.toLowerCase()}`, 'title');
      const existing = await lockJobTitled(work, model.id, row.title);
      const job = existing ?? newJobOf(usable(model, 'model', 'modelCode'));
      const checklist = row.steps === undefined ? undefined : checklistFrom(row.steps, job.checklist);
      await saveJob(work, job, { ...row, every: everyOf(row), checklist }, []);
      return existing ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }

  @Exports(modelJobImport)
  export(call: Call): StoredRows<JobImport> {
    return fetchInBatches(call, factsFrom(call, JOBS).select('*').orderBy('"modelCode", title'));
  }

  @Imports(modelJobPartImport, lookUpItemCodes)
  async importParts(
    batch: BatchOf<PartImport>,
    work: UnitOfWork,
    items: CodeIndex<CatalogueItem>,
  ): Promise<ImportCounts> {
    assertMayChangeModels(work.caller);
    const models = await CodeIndex.load(work, ModelEntity, batch.column('modelCode'));
    const outcomes = await batch.accept(async ({ modelCode, title, itemCode, quantity }, number): Promise<Outcome> => {
      const model = models.known(modelCode, 'model', 'modelCode');
      const job = await lockJobTitled(work, model.id, title);
      if (!job) throw refused('unknown-job', `${model.name} has no job ${title}. Import that first.`, 'title');
      const item = items.known(itemCode, 'item', 'itemCode');
      batch.assertFirst(number, `${job.id} ${item.id}`, 'itemCode');

      const at = job.parts.findIndex(({ itemId }) => itemId === item.id);
      const part = plannedPart(at < 0 ? usable(item, 'item', 'itemCode') : item, quantity, 'part');
      const parts = at < 0 ? [...job.parts, part] : job.parts.with(at, part);
      if (parts.length > MAX_PARTS) throw refused('too-many-parts', `At most ${MAX_PARTS} parts.`, 'itemCode');
      await work.save(assign(job, { parts }));
      return at < 0 ? 'created' : 'updated';
    });
    return countsOf(outcomes);
  }

  @Exports(modelJobPartImport)
  exportParts(call: Call): StoredRows<PartImport> {
    return fetchInBatches(call, factsFrom(call, JOB_PARTS).select('*').orderBy('"modelCode", title, "itemCode"'));
  }
}
