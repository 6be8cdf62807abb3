import { isDeepStrictEqual } from 'node:util';
import {
  type Colleague,
  type Easing,
  type Gravity,
  type Input,
  mayOpen,
  nonConformities,
  type NonConformity,
  reachOf,
  users,
} from '@fairlead/contracts';
import { easesAStop, usualDueDate } from '@fairlead/rules';
import {
  assign,
  type Call,
  conflict,
  earlierOf,
  forbidden,
  Handles,
  knownOnceFound,
  nextNumber,
  personOf,
  refused,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AuditEntity } from '../audits/audit.entity';
import { type PlacedEntity, placeNamed } from '../placed.entity';
import { ReportEntity } from '../reports/report.entity';
import { assertSound, FindingEntity, lockFindingTo, savedFinding } from './finding.entity';

type Of<Verb extends keyof typeof nonConformities> = Input<(typeof nonConformities)[Verb]>;

async function lookUpOwner(ownerId: string | null | undefined, call: Call): Promise<Colleague | undefined> {
  if (!ownerId) return undefined;
  const [owner] = await call.ask(users.lookUp, { ids: [ownerId] });
  return usable(owner, 'user', 'ownerId');
}

/** An owner who has left blocks no edit. */
async function lookUpNewOwner({ id, ownerId }: Of<'update'>, call: Call): Promise<Colleague | undefined> {
  return ownerId === (await call.get(FindingEntity, id)).owner?.id ? undefined : lookUpOwner(ownerId, call);
}

function giveTo(finding: FindingEntity, owner: Colleague): void {
  if (!mayOpen(owner, { permission: 'safety.write', ...reachOf(finding) })) {
    throw refused(
      'not-eligible',
      `${owner.name} lacks the role, the division or the vessel for this. Choose someone else.`,
      'ownerId',
    );
  }
  finding.owner = personOf(owner);
}

async function originOf(
  work: UnitOfWork,
  { auditId, reportId }: Pick<Of<'create'>, 'auditId' | 'reportId'>,
): Promise<PlacedEntity | undefined> {
  if (auditId) return knownOnceFound(work.get(AuditEntity, auditId), 'audit', 'auditId');
  return reportId ? knownOnceFound(work.get(ReportEntity, reportId), 'report', 'reportId') : undefined;
}

function askToEase(
  { caller }: UnitOfWork,
  finding: FindingEntity,
  to: Gravity | null,
  reason: string | null | undefined,
): void {
  if (!reason)
    throw refused(
      'needs-approval',
      'This would lift or put off a stop, so a second person must agree. Give your reason.',
      'reason',
    );
  finding.easing = { to, reason, by: personOf(caller) };
}

/** Raising and correcting. What would ease a stop waits for a second person. */
@Controller()
export class FindingHandlers {
  @Handles(nonConformities.create, ({ ownerId }, call) => lookUpOwner(ownerId, call))
  async create(
    { vesselId, auditId, reportId, ownerId, ...draft }: Of<'create'>,
    work: UnitOfWork,
    owner: Colleague | undefined,
  ): Promise<NonConformity> {
    const origin = await originOf(work, { auditId, reportId });
    const finding = new FindingEntity().placed(origin ?? (await placeNamed(work, vesselId)));
    // One that is entered when it is overdue already was raised by then.
    const { raisedOn = earlierOf(work.today, draft.dueOn ?? work.today), dueOn = usualDueDate(raisedOn) } = draft;
    const raisedBy = personOf(work.caller);
    assign(finding, {
      ...draft,
      id: work.stepRecordId,
      raisedOn,
      dueOn,
      raisedBy,
      origin: origin?.asRelated,
      owner: ownerId ? undefined : raisedBy,
    });
    if (owner) giveTo(finding, owner);
    assertSound(finding, work);
    finding.number = await nextNumber(work, 'NC', work.today);
    return savedFinding(work, finding, 'raised');
  }

  @Handles(nonConformities.update, lookUpNewOwner)
  async update(input: Of<'update'>, work: UnitOfWork, owner: Colleague | undefined): Promise<NonConformity> {
    const { id, version, ownerId, reason, source, grade, detention, dueOn, ...changes } = input;
    const finding = assign(await lockFindingTo('edit', work, { id, version }), {
      ...changes,
      owner: ownerId === null ? null : undefined,
    });
    if (owner) giveTo(finding, owner);

    const gravity = assign(finding.gravity, { source, grade, detention, dueOn });
    const isEasing = easesAStop(finding, gravity);
    if (isEasing) askToEase(work, finding, gravity, reason);
    // What was asked was meant for the finding as it stood.
    else if (!isDeepStrictEqual(gravity, finding.gravity)) assign(finding, { ...gravity, easing: null });
    assertSound(finding, work);
    return savedFinding(work, finding, isEasing ? 'asked-to-ease' : undefined);
  }

  @Handles(nonConformities.cancel)
  async cancel({ reason, ...input }: Of<'cancel'>, work: UnitOfWork): Promise<NonConformity> {
    const finding = await lockFindingTo('cancel', work, input);
    if (!easesAStop(finding, null))
      return savedFinding(work, assign(finding, { status: 'cancelled', reason }), 'cancelled');
    askToEase(work, finding, null, reason);
    return savedFinding(work, finding, 'asked-to-ease');
  }

  @Handles(nonConformities.approveEasing)
  async approveEasing(input: Of<'approveEasing'>, work: UnitOfWork): Promise<NonConformity> {
    const finding = await lockFindingTo('approve-easing', work, input);
    const { to, by, reason } = easingOf(finding);
    if (by.id === work.caller.id)
      throw forbidden('own-request', 'You asked for this, so someone else must agree to it.');
    assign(finding, { ...(to ?? { status: 'cancelled', reason }), easing: null });
    assertSound(finding, work);
    return savedFinding(work, finding, to ? 'eased' : 'cancelled', 'override');
  }

  @Handles(nonConformities.rejectEasing)
  async rejectEasing(input: Of<'rejectEasing'>, work: UnitOfWork): Promise<NonConformity> {
    const finding = await lockFindingTo('reject-easing', work, input);
    easingOf(finding);
    return savedFinding(work, assign(finding, { easing: null }), 'left-as-it-was');
  }
}

function easingOf({ number, easing }: FindingEntity): Easing {
  if (!easing) throw conflict('wrong-state', `Nobody is asking to ease ${number}.`);
  return easing;
}
