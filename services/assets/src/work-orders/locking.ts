import { workLifecycle, type WorkVerb } from '@fairlead/rules';
import { conflict, type UnitOfWork } from '@fairlead/service-kit';
import { lockMaintenance } from '../schedules/schedule.entity';
import { WorkOrderEntity } from './work-order.entity';

export interface AtVersion {
  id: string;
  version?: number;
}

export async function lockOrder(work: UnitOfWork, { id, version }: AtVersion): Promise<WorkOrderEntity> {
  await lockMaintenance(work, (await work.get(WorkOrderEntity, id)).assetId);
  return work.lock(WorkOrderEntity, { id, version });
}

/** Nothing else happens to an order while stock may be moving for it. */
export async function lockOrderTo(verb: WorkVerb, work: UnitOfWork, input: AtVersion): Promise<WorkOrderEntity> {
  const order = await lockOrder(work, input);
  workLifecycle.assertCan(verb, order);
  if (order.isHistory) throw conflict('is-history', `${order.number} is history. To correct it, import its row again.`);
  if (order.intent)
    throw conflict('awaits-stores', `The parts of ${order.number} are being issued. Try again shortly.`);
  return order;
}
