import {
  type Input,
  inWords,
  type Permit,
  type PermitDraft,
  permits,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import {
  assign,
  type Call,
  clock,
  forbidden,
  Handles,
  knownOnceFound,
  nextNumber,
  personOf,
  refused,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { vesselInService } from '../vessels/vessel.entity';
import { assertNoClash } from './conditions';
import { PermitEntity, PermitTypeEntity } from './permit.entity';
import { lockPermitTo } from './permit.lifecycle';
import { showPermit } from './permits.queries';

type Of<Verb extends keyof typeof permits> = Input<(typeof permits)[Verb]>;
type Linked = WorkOrderReference | undefined;

async function lookUpWorkOrder({ workOrderId: id }: Partial<PermitDraft>, call: Call): Promise<Linked> {
  if (!id) return undefined;
  return knownOnceFound(call.ask(workOrders.lookUp, { id }), 'work-order', 'workOrderId');
}

@Controller()
export class DraftingHandlers {
  @Handles(permits.create, lookUpWorkOrder)
  async create({ vesselId, kind, ...draft }: Of<'create'>, work: UnitOfWork, order: Linked): Promise<Permit> {
    const permit = new PermitEntity().of(await vesselInService(work, vesselId));
    const { checklist, needsGasTest, formId, longestHours } = await select(work.db, PermitTypeEntity, {
      kind,
    }).getOneOrFail();
    const { startsAt = clock.instant() } = draft;
    const endsAt = draft.endsAt ?? DateTime.fromISO(startsAt).plus({ hours: longestHours }).toJSDate().toISOString();
    assign(permit, { kind, needsGasTest, formId, checklist: checklist.map((text) => ({ text, answer: null })) });
    await write(work, permit, { ...draft, startsAt, endsAt }, order);
    permit.number = await nextNumber(work, 'PTW', work.today);
    return showPermit(await work.save(permit), work.caller);
  }

  @Handles(permits.update, lookUpWorkOrder)
  async update({ id, version, ...changes }: Of<'update'>, work: UnitOfWork, order: Linked): Promise<Permit> {
    const permit = await lockPermitTo('edit', work, { id, version });
    await write(work, permit, changes, order);
    return showPermit(await work.save(permit), work.caller);
  }

  @Handles(permits.request)
  async request(input: Of<'request'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('request', work, input);
    if (permit.endsAt <= clock.instant()) throw refused('time-is-up', 'Its hours are over. Edit them first.', 'endsAt');
    await write(work, permit, {}, undefined);
    assign(permit, { status: 'requested', requestedBy: personOf(work.caller), reason: null });
    return showPermit(await work.save(permit, 'requested'), work.caller);
  }

  @Handles(permits.approve)
  async approve(input: Of<'approve'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('approve', work, input);
    if (permit.authorIds.includes(work.caller.id)) {
      throw forbidden('own-permit', `You wrote or requested ${permit.number}, so someone else must approve it.`);
    }
    await assertNoClash(work, permit, 'approval');
    assign(permit, { status: 'approved', approvedBy: personOf(work.caller) });
    return showPermit(await work.save(permit, 'approved'), work.caller);
  }

  @Handles(permits.reject)
  async reject(input: Of<'reject'>, work: UnitOfWork): Promise<Permit> {
    const permit = assign(await lockPermitTo('reject', work, input), { status: 'rejected', reason: input.reason });
    return showPermit(await work.save(permit, 'rejected'), work.caller);
  }

  @Handles(permits.cancel)
  async cancel(input: Of<'cancel'>, work: UnitOfWork): Promise<Permit> {
    const permit = await lockPermitTo('cancel', work, input);
    assign(permit, { status: 'cancelled', reason: input.reason ?? null });
    return showPermit(await work.save(permit, 'cancelled'), work.caller);
  }
}

async function write(
  work: UnitOfWork,
  permit: PermitEntity,
  changes: Partial<PermitDraft>,
  order: Linked,
): Promise<void> {
  assign(permit, changes);
  const [start, end] = [new Date(permit.startsAt), new Date(permit.endsAt)];
  const { longestHours, needsRiskAssessment } = await select(work.db, PermitTypeEntity, {
    kind: permit.kind,
  }).getOneOrFail();
  permit.needsRiskAssessment ||= needsRiskAssessment;
  if (end <= start) throw refused('ends-before-start', 'A permit must end after it starts.', 'endsAt');
  if (end > DateTime.fromJSDate(start).plus({ hours: longestHours }).toJSDate()) {
    const detail = `A permit for ${inWords(permit.kind).toLowerCase()} lasts ${longestHours} hours at most.`;
    throw refused('permit-too-long', detail, 'endsAt');
  }
  assign(permit, {
    startsAt: start.toISOString(),
    endsAt: end.toISOString(),
    workOrderNumber: permit.workOrderId === null ? null : order?.number,
    authorIds: [...new Set([...permit.authorIds, work.caller.id])],
  });
}
