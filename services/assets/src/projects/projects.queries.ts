import {
  type Input,
  type Output,
  type Page,
  type Project,
  type ProjectReference,
  type ProjectRow,
  projects,
  type ProjectWork,
} from '@fairlead/contracts';
import {
  type Call,
  codeAndNameAt,
  type Context,
  filter,
  Handles,
  paginate,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { isWithin } from '../register/asset.entity';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { bookingsUnder } from './outages';
import { ProjectEntity, projectLifecycle } from './project.entity';

const LONGEST_LINE = 200;

const HAS_OTHERS_VARIATION = `EXISTS (SELECT FROM jsonb_array_elements(project.variations) AS asked
  WHERE asked ->> 'status' = 'pending' AND asked -> 'askedBy' ->> 'id' <> :value)`;

function sourceOf(order: WorkOrderEntity, { variations }: ProjectEntity): ProjectWork['source'] {
  if (variations.some(({ status, workOrderId }) => status === 'approved' && workOrderId === order.id))
    return 'variation';
  if (order.scheduleId) return 'scheduled';
  return ({ corrective: 'defect', inspection: 'survey', preventive: 'new' } as const)[order.kind];
}

export function workOf({ db }: Context, { id }: ProjectEntity): Promise<WorkOrderEntity[]> {
  const isOnIt =
    'record.project_id = :id OR record.id = ANY(ARRAY(SELECT work_order_id FROM returned_work WHERE project_id = :id))';
  return select(db, WorkOrderEntity, isOnIt, { id }).orderBy('record.planned_on, record.number').getMany();
}

function toRow(project: ProjectEntity, { caller, today }: Context): ProjectRow {
  const mayDecide = project.variations.some(({ status, askedBy }) => status === 'pending' && askedBy.id !== caller.id);
  const applies: Record<string, boolean | undefined> = {
    'decide-variation': mayDecide,
    close: project.startsOn <= today,
  };
  const actions = projectLifecycle.actionsFor(project, caller).filter((verb) => applies[verb] ?? true);
  return { ...project, overrunning: project.overrunsOn(today), actions };
}

export async function showProject(context: Context, id: string): Promise<Project> {
  const project = await context.get(ProjectEntity, id);
  const work = (await workOf(context, project)).map((order): ProjectWork => {
    const status = order.projectId === id ? order.status : 'returned';
    return {
      ...order,
      status,
      source: sourceOf(order, project),
      completedOn: status === 'completed' ? order.completedOn : null,
    };
  });
  return { ...project, ...toRow(project, context), work };
}

@Controller()
export class ProjectQueries {
  @Handles(projects.list)
  list(input: Input<typeof projects.list>, call: Call): Promise<Page<ProjectRow>> {
    const query = call.db.createQueryBuilder(ProjectEntity, 'project');
    withinReach(query, call.caller, 'project');
    search(query, input.q, ['project.number', 'project.title', codeAndNameAt('project.asset_id', 'assets')]);
    filter(query, {
      'project.status = :value': input.status,
      "(project.status IN ('planned', 'active')) = :value": input.current,
      [HAS_OTHERS_VARIATION]: input.toDecide ? call.caller.id : undefined,
      [isWithin('project.asset_id')]: input.withinId,
    });
    return paginate(call, query, input, {
      sorts: { startsOn: 'project.starts_on', number: 'project.number' },
      toRow: (project) => toRow(project, call),
    });
  }

  @Handles(projects.get)
  async get({ id }: Input<typeof projects.get>, call: Call): Promise<Project> {
    const bookings = await bookingsUnder(call, await call.get(ProjectEntity, id), call.today);
    return { ...(await showProject(call, id)), bookings };
  }

  @Handles(projects.lookUp)
  lookUp({ id }: Input<typeof projects.lookUp>, call: Call): Promise<ProjectReference> {
    return call.get(ProjectEntity, id);
  }

  @Handles(projects.specification)
  async specification(
    { id }: Input<typeof projects.specification>,
    call: Call,
  ): Promise<Output<typeof projects.specification>> {
    const project = await call.get(ProjectEntity, id);
    return (await workOf(call, project))
      .filter((order) => order.projectId === id && order.isUnfinished)
      .map(({ title, number, assetId, assetName, description }) => ({
        // Two engines have the same service, and an order's line has only these words to tell them apart.
        description: assetId === project.assetId ? title : `${title}: ${assetName}`.slice(0, LONGEST_LINE),
        detail: [`${number}, on ${assetName}`, description].filter(Boolean).join('\n'),
      }));
  }
}
