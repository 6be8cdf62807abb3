import { Gravity, nonConformities, type NonConformity, pages, type Person } from '@fairlead/contracts';
import {
  assertSecondPerson,
  assertWorkEnded,
  earlierOf,
  easesAStop,
  findingLifecycle,
  type FindingVerb,
  FOR_EVER,
  NOT_RESOLVED,
  refused,
  showFinding,
  stopReasonOf,
  usualDueDate,
} from '@fairlead/rules';
import { keptMaintainers, keptWork } from '../kept/maintenance.kept';
import { keptAudits, keptFindings, keptSafetyReports } from '../kept/safety.kept';
import { aboard, mergesOn, stopForSafety } from './safety-places';
import { type StepContext, stepOf } from './step-definition';

function about(done: string): Record<'title' | 'page', (output: NonConformity) => string> {
  return { title: ({ title }) => `${done}: ${title}`, page: ({ id }) => pages.nonConformity(id) };
}

function findingTo(verb: FindingVerb, id: string, step: StepContext): NonConformity {
  const finding = step.get(keptFindings, id);
  findingLifecycle.assertCan(verb, finding);
  return finding;
}

function putFinding(finding: Parameters<typeof showFinding>[0], step: StepContext): NonConformity {
  const reason = stopReasonOf(finding, { from: step.today, to: FOR_EVER });
  // Only shore lifts a stop, even once it is verified aboard.
  if (reason) stopForSafety(finding.id, finding.vesselId, reason, step);
  return step.put(keptFindings, showFinding(finding, step.profile, step.today));
}

function ownerOf(ownerId: string | null | undefined, kept: Person | null, step: StepContext): Person | null {
  if (ownerId === undefined || ownerId === kept?.id) return kept;
  return ownerId === null ? null : (step.find(keptMaintainers, ownerId) ?? { id: ownerId, name: 'A colleague' });
}

function assertWorkEndedAboard(finding: NonConformity, step: StepContext): void {
  if (finding.awaitsWorkOrder)
    throw refused('work-unfinished', 'Shore has yet to raise its work order. Complete that first.');
  assertWorkEnded(finding, step.find(keptWork, finding.workOrderId));
}

export const raise = stepOf(nonConformities.create, {
  ...about('Raised a finding'),
  apply({ vesselId, auditId, reportId, ownerId, ...draft }, step) {
    const from = auditId ? step.get(keptAudits, auditId) : reportId ? step.get(keptSafetyReports, reportId) : undefined;
    const {
      raisedOn = earlierOf(step.today, draft.dueOn ?? step.today),
      dueOn = usualDueDate(raisedOn),
      detention = false,
    } = draft;
    const { reference = null, description = null, cause = null, action = null, evidence = null } = draft;
    return putFinding(
      {
        ...step.newRecord,
        ...aboard(from?.vesselId ?? vesselId, step),
        ...draft,
        ...NOT_RESOLVED,
        ...{ raisedOn, dueOn, detention, reference, description, cause, action, evidence },
        ...{ workOrderId: null, workOrderNumber: null, awaitsWorkOrder: false, reason: null, easing: null },
        number: 'New finding',
        raisedBy: step.doing.by,
        owner: ownerOf(ownerId ?? undefined, step.doing.by, step),
        origin: from ? { type: auditId ? 'safety-audit' : 'safety-report', id: from.id, label: from.number } : null,
      },
      step,
    );
  },
});

export const update = stepOf(nonConformities.update, {
  ...about('Changed a finding'),
  merges: {
    read: nonConformities.get,
    asInput: ({
      title,
      source,
      grade,
      dueOn,
      detention,
      raisedOn,
      reference,
      description,
      cause,
      action,
      evidence,
      owner,
    }: NonConformity) => ({
      title,
      source,
      grade,
      dueOn,
      detention,
      raisedOn,
      reference,
      description,
      cause,
      action,
      evidence,
      ownerId: owner?.id ?? null,
    }),
  },
  apply({ id, ownerId, reason, ...changes }, step) {
    const before = findingTo('edit', id, step);
    const finding = step.changed(before, { ...changes, owner: ownerOf(ownerId, before.owner, step) });
    const to = Gravity.parse(finding);
    if (!easesAStop(before, to)) return putFinding(finding, step);
    if (!reason)
      throw refused(
        'needs-approval',
        'This would lift or put off a stop, so a second person must agree. Give your reason.',
        'reason',
      );
    return putFinding({ ...finding, ...Gravity.parse(before), easing: { to, reason, by: step.doing.by } }, step);
  },
});

export const raiseWork = stepOf(nonConformities.raiseWork, {
  ...about('Asked for a work order'),
  apply: ({ id }, step) => putFinding(step.changed(findingTo('raise-work', id, step), { awaitsWorkOrder: true }), step),
});

export const resolve = stepOf(nonConformities.resolve, {
  ...about('Resolved'),
  merges: mergesOn<NonConformity>(nonConformities.get, ['cause', 'evidence']),
  apply({ id, action, cause, evidence, date }, step) {
    const finding = findingTo('resolve', id, step);
    assertWorkEndedAboard(finding, step);
    const resolved = {
      status: 'resolved',
      resolvedBy: step.doing.by,
      resolvedOn: date ?? step.today,
      reason: null,
      easing: null,
    } as const;
    return putFinding(step.changed(finding, { ...resolved, action, cause, evidence }), step);
  },
});

export const verify = stepOf(nonConformities.verify, {
  ...about('Verified'),
  // It is that resolution which was checked, and no other that shore may have by now.
  merges: { ...mergesOn<NonConformity>(nonConformities.get, ['action']), guards: ['action'] },
  apply({ id }, step) {
    const finding = findingTo('verify', id, step);
    assertSecondPerson(finding, step.doing.by);
    assertWorkEndedAboard(finding, step);
    return putFinding(
      step.changed(finding, { status: 'verified', verifiedBy: step.doing.by, closedOn: step.today }),
      step,
    );
  },
});

export const reopen = stepOf(nonConformities.reopen, {
  ...about('Reopened'),
  apply: ({ id, reason }, step) =>
    putFinding(step.changed(findingTo('reopen', id, step), { ...NOT_RESOLVED, reason }), step),
});
