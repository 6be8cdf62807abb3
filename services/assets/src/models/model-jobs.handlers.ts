import {
  type CatalogueItem,
  holds,
  type Input,
  isLimited,
  type ModelJob,
  type ModelJobDraft,
  modelJobs,
  type Page,
} from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type Call,
  conflict,
  type Context,
  filter,
  Handles,
  known,
  loadByIds,
  paginate,
  refused,
  search,
  select,
  type UnitOfWork,
  usable,
  violates,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { plannedPart } from '../schedules/job-plan';
import { lookUpPartItems } from './fitted-parts';
import { assertMayChangeModels, ModelEntity, ModelJobEntity } from './model.entity';

type Jobs = typeof modelJobs;

function showJob(job: ModelJobEntity, { caller }: Context): ModelJob {
  const verbs = isLimited(caller) ? ['apply'] : ['apply', 'edit', 'remove'];
  return { ...job, actions: holds(caller, 'pm-schedule.write') ? verbs : [] };
}

export function newJobOf({ id, name }: ModelEntity): ModelJobEntity {
  return assign(new ModelJobEntity(), { modelId: id, modelName: name });
}

export async function saveJob(
  work: UnitOfWork,
  job: ModelJobEntity,
  changes: Partial<ModelJobDraft>,
  items: CatalogueItem[],
): Promise<ModelJob> {
  assertMayChangeModels(work.caller);
  const { title, description, kind, mode, every, meterUnit, meterInterval, estimatedHours, checklist } = changes;
  const parts = changes.parts?.map(({ itemId, quantity }, at) =>
    plannedPart(
      known(
        items.find(({ id }) => id === itemId),
        'item',
        `parts.${at}.itemId`,
      ),
      quantity,
      `parts.${at}`,
    ),
  );
  assign(job, { title, description, kind, mode, every, meterUnit, checklist, parts });
  assign(job, {
    meterInterval: meterInterval && plain(meterInterval),
    estimatedHours: estimatedHours && plain(estimatedHours),
  });
  job.meterUnit = job.meterInterval && (job.meterUnit?.length ? job.meterUnit : 'h');
  if (!job.every && !job.meterInterval)
    throw refused('no-interval', 'Give a period, a meter interval, or both.', 'every');

  await work.save(job).catch((error: unknown) => {
    if (!violates(error, 'model_jobs_title')) throw error;
    throw conflict('duplicate-title', `${job.modelName} has the job ${job.title} already.`, 'title');
  });
  return showJob(job, work);
}

@Controller()
export class ModelJobHandlers {
  @Handles(modelJobs.list)
  list(input: Input<Jobs['list']>, call: Call): Promise<Page<ModelJob>> {
    const query = select(call.db, ModelJobEntity);
    search(query, input.q, ['record.title']);
    filter(query, { 'record.model_id = :value': input.modelId });
    return paginate(call, query, input, { sorts: { title: 'record.title' }, toRow: (job) => showJob(job, call) });
  }

  @Handles(modelJobs.get)
  async get({ id }: Input<Jobs['get']>, call: Call): Promise<ModelJob> {
    return showJob(await call.get(ModelJobEntity, id), call);
  }

  @Handles(modelJobs.create, lookUpPartItems)
  async create(draft: ModelJobDraft, work: UnitOfWork, items: CatalogueItem[]): Promise<ModelJob> {
    const model = usable((await loadByIds(work.db, ModelEntity, [draft.modelId]))[0], 'model', 'modelId');
    return saveJob(work, newJobOf(model), draft, items);
  }

  @Handles(modelJobs.update, lookUpPartItems)
  async update(changes: Input<Jobs['update']>, work: UnitOfWork, items: CatalogueItem[]): Promise<ModelJob> {
    return saveJob(work, await work.lock(ModelJobEntity, changes), changes, items);
  }

  @Handles(modelJobs.remove)
  async remove(input: Input<Jobs['remove']>, work: UnitOfWork): Promise<Record<string, never>> {
    assertMayChangeModels(work.caller);
    await work.remove(await work.lock(ModelJobEntity, input));
    return {};
  }
}
