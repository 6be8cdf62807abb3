import { randomUUID } from 'node:crypto';
import { type Input, MAX_VARIATIONS, type Project, projects, type Variation } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import {
  assign,
  conflict,
  forbidden,
  Handles,
  known,
  knownOnceFound,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assetInUse } from '../register/asset.entity';
import { lockOrder } from '../work-orders/locking';
import { WorkOrderEntity } from '../work-orders/work-order.entity';
import { lockProjectTo, type ProjectEntity } from './project.entity';
import { showProject } from './projects.queries';
import { raiseOn, takeOn } from './specification';

type Decision = Pick<Input<typeof projects.approveVariation>, 'id' | 'version' | 'variationId'>;

async function lockPending(work: UnitOfWork, decision: Decision): Promise<[ProjectEntity, Variation]> {
  const project = await lockProjectTo('decide-variation', work, decision);
  const variation = known(
    project.variations.find(({ id }) => id === decision.variationId),
    'variation',
    'variationId',
  );
  if (variation.status !== 'pending')
    throw conflict('wrong-state', `${variation.title} is ${variation.status} already.`);
  return [project, variation];
}

@Controller()
export class VariationHandlers {
  @Handles(projects.askVariation)
  async ask(input: Input<typeof projects.askVariation>, work: UnitOfWork): Promise<Project> {
    const { id, title, description = null, workOrderId = null } = input;
    const project = await lockProjectTo('ask-variation', work, { id });
    if (project.variations.length === MAX_VARIATIONS) {
      throw refused('too-many-variations', `A project holds at most ${MAX_VARIATIONS} variations.`);
    }
    const field = workOrderId ? 'workOrderId' : 'assetId';
    const order = workOrderId
      ? await knownOnceFound(work.get(WorkOrderEntity, workOrderId), 'work-order', field)
      : undefined;
    const asset = await assetInUse(work, order?.assetId ?? input.assetId ?? project.assetId, field);
    if (!asset.lineage.includes(project.assetId)) {
      throw refused(
        'other-asset',
        `${asset.name} is not part of ${project.assetName}, which ${project.number} is for.`,
        field,
      );
    }

    const amount = toAmount(input.amount, work.caller.company.baseCurrency);
    const undecided = { status: 'pending', askedBy: personOf(work.caller), decidedBy: null, comment: null } as const;
    project.variations.push({
      id: randomUUID(),
      title,
      description,
      amount,
      assetId: asset.id,
      workOrderId,
      ...undecided,
    });
    await work.save(project, 'asked-for-a-variation');
    return showProject(work, id);
  }

  @Handles(projects.approveVariation)
  async approve(
    { comment = null, ...decision }: Input<typeof projects.approveVariation>,
    work: UnitOfWork,
  ): Promise<Project> {
    const [project, variation] = await lockPending(work, decision);
    if (variation.askedBy.id === work.caller.id) {
      throw forbidden('own-variation', 'You asked for this variation, so someone else must approve it.');
    }
    if (variation.workOrderId) {
      const order = await lockOrder(work, { id: variation.workOrderId });
      await takeOn(work, project, order, 'variationId');
      await work.save(order, 'joined-a-project');
    } else {
      variation.workOrderId = (await raiseOn(work, project, variation, 'variationId')).id;
    }
    assign(variation, { status: 'approved', decidedBy: personOf(work.caller), comment });
    await work.save(project, 'approved-a-variation');
    return showProject(work, project.id);
  }

  @Handles(projects.rejectVariation)
  async reject({ reason, ...decision }: Input<typeof projects.rejectVariation>, work: UnitOfWork): Promise<Project> {
    const [project, variation] = await lockPending(work, decision);
    assign(variation, { status: 'rejected', decidedBy: personOf(work.caller), comment: reason });
    await work.save(project, 'rejected-a-variation');
    return showProject(work, project.id);
  }
}
