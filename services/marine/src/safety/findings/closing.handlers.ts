import { type Input, nonConformities, type NonConformity } from '@fairlead/contracts';
import { assertSecondPerson, assertWorkEnded, NOT_RESOLVED } from '@fairlead/rules';
import {
  assertInOrder,
  assign,
  type Call,
  Handles,
  laterOf,
  personOf,
  refused,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { workOrderOf } from './finding-work.handlers';
import { FindingEntity, lockFindingTo, savedFinding } from './finding.entity';

type Of<Verb extends keyof typeof nonConformities> = Input<(typeof nonConformities)[Verb]>;

/** Gives the work order that it has checked, so that the handler can tell if there is another by then. */
async function assertWorkIsOver({ id }: { id: string }, call: Call): Promise<string | null> {
  const finding = await call.get(FindingEntity, id);
  assertWorkEnded(finding, await workOrderOf(call, finding));
  return finding.workOrderId;
}

function assertSameWork({ number, workOrderId, workAssetId }: FindingEntity, checkedId: string | null): void {
  if (workAssetId ?? workOrderId !== checkedId)
    throw refused('work-unfinished', `Work has just been raised for ${number}. Complete it first.`);
}

/** One person resolves a finding, and another verifies it. */
@Controller()
export class ClosingHandlers {
  @Handles(nonConformities.resolve, assertWorkIsOver)
  async resolve(
    { id, version, date, ...account }: Of<'resolve'>,
    work: UnitOfWork,
    checkedId: string | null,
  ): Promise<NonConformity> {
    const finding = await lockFindingTo('resolve', work, { id, version });
    assertSameWork(finding, checkedId);
    const { to: resolvedOn } = assertInOrder({ from: finding.raisedOn, to: work.dateUpToToday(date) }, 'date');
    assign(finding, {
      ...account,
      status: 'resolved',
      resolvedOn,
      resolvedBy: personOf(work.caller),
      reason: null,
      easing: null,
    });
    return savedFinding(work, finding, 'resolved');
  }

  @Handles(nonConformities.verify, assertWorkIsOver)
  async verify(input: Of<'verify'>, work: UnitOfWork, checkedId: string | null): Promise<NonConformity> {
    const finding = await lockFindingTo('verify', work, input);
    assertSameWork(finding, checkedId);
    assertSecondPerson(finding, work.caller);
    const closedOn = laterOf(work.today, finding.resolvedOn ?? work.today);
    return savedFinding(
      work,
      assign(finding, { status: 'verified', closedOn, verifiedBy: personOf(work.caller) }),
      'verified',
    );
  }

  @Handles(nonConformities.reopen)
  async reopen({ reason, ...input }: Of<'reopen'>, work: UnitOfWork): Promise<NonConformity> {
    return savedFinding(
      work,
      assign(await lockFindingTo('reopen', work, input), { ...NOT_RESOLVED, reason }),
      'reopened',
    );
  }
}
