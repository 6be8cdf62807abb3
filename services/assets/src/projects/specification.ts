import { MAX_LINES } from '@fairlead/contracts';
import {
  assign,
  conflict,
  earlierOf,
  isIn,
  knownOnceFound,
  laterOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { AssetEntity, assetInUse } from '../register/asset.entity';
import { callerOf } from '../register/people';
import { numberAndSave, WorkOrderEntity } from '../work-orders/work-order.entity';
import { ProjectEntity, projectLifecycle } from './project.entity';

/** Puts unfinished work on a locked project. The caller saves the order. */
export async function takeOn(
  work: UnitOfWork,
  project: ProjectEntity,
  order: WorkOrderEntity,
  field: string,
): Promise<void> {
  if (order.projectId === project.id) return;
  const name = order.version > 0 ? order.number : order.title;
  if (order.projectId)
    throw conflict('on-another-project', `${name} is part of ${order.projectNumber ?? 'another project'}.`, field);
  if (!order.isUnfinished) throw conflict('wrong-state', `${name} is ${order.status}.`, field);
  const { lineage } = await work.get(AssetEntity, order.assetId);
  if (!lineage.includes(project.assetId)) {
    throw refused(
      'other-asset',
      `${order.assetName} is not part of ${project.assetName}, which ${project.number} is for.`,
      field,
    );
  }
  if (project.workCount >= MAX_LINES)
    throw refused('line-count', `A project holds at most ${MAX_LINES} work orders.`, field);

  project.workCount += 1;
  await work.db.query('DELETE FROM returned_work WHERE project_id = $1 AND work_order_id = $2', [project.id, order.id]);
  assign(order, { projectId: project.id, projectNumber: project.number });
  if (!isIn(order.plannedOn, { from: project.startsOn, to: project.endsOn })) order.plannedOn = project.startsOn;
}

/** It has no due date of its own: the project's dates are the promise. */
export async function raiseOn(
  work: UnitOfWork,
  project: ProjectEntity,
  {
    title,
    description,
    assetId,
    survey,
  }: { title: string; description?: string | null; assetId?: string | null; survey?: boolean },
  field: string,
): Promise<WorkOrderEntity> {
  const order = new WorkOrderEntity().of(await assetInUse(work, assetId ?? project.assetId, field));
  const plannedOn = earlierOf(laterOf(project.startsOn, work.today), project.endsOn);
  assign(order, {
    title,
    description,
    plannedOn,
    kind: survey ? 'inspection' : 'preventive',
    raisedBy: callerOf(work),
  });
  await takeOn(work, project, order, field);
  return numberAndSave(work, order);
}

/** With a mark of the journal, what the work has cost up to it stays the project's. With none, it was never begun there. */
export async function sendBack(
  work: UnitOfWork,
  project: ProjectEntity,
  orders: WorkOrderEntity[],
  mark: string | null,
): Promise<void> {
  if (mark) {
    const ids = orders.map(({ id }) => id);
    await work.db.query('INSERT INTO returned_work SELECT $1, unnest(CAST($2 AS uuid[])), $3', [project.id, ids, mark]);
  }
  for (const order of orders)
    assign(order, { projectId: null, projectNumber: null, plannedOn: order.dueOn ?? work.today });
  await work.saveAll(orders, 'returned-to-the-backlog');
}

/** For a work order that names its project itself. Once a project has started, its work changes only on its own page. */
export async function nameProject(
  work: UnitOfWork,
  order: WorkOrderEntity,
  projectId: string | null | undefined,
): Promise<void> {
  if (projectId === undefined || projectId === order.projectId) return;
  const field = 'projectId';
  if (order.projectId) {
    const { status, number } = await work.lock(ProjectEntity, { id: order.projectId });
    if (status !== 'planned')
      throw conflict('wrong-state', `${number} has started. Return the work on its page.`, field);
    assign(order, { projectId: null, projectNumber: null });
  }
  if (!projectId) return;
  const project = await knownOnceFound(work.lock(ProjectEntity, { id: projectId }), 'project', field);
  if (project.status === 'active') {
    throw refused(
      'variation-required',
      `${project.number} has started, so more work is a variation. Ask for one on its page.`,
      field,
    );
  }
  projectLifecycle.assertCan('add-work', project);
  await takeOn(work, project, order, field);
}
