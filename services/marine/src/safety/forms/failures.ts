import type { FormAnswer } from '@fairlead/contracts';
import {
  type AskedQuestion,
  easesAStop,
  failedTitle,
  failuresOf,
  findingFor,
  idOfFailure,
  UNCLOSED,
} from '@fairlead/rules';
import { assign, nextNumber, personOf, type UnitOfWork } from '@fairlead/service-kit';
import { IsNull, Not } from 'typeorm';
import { AuditEntity } from '../audits/audit.entity';
import { FindingEntity } from '../findings/finding.entity';
import type { FilledFormEntity } from './form.entity';

/** Raises what the failed answers of a form call for: each its finding, its defect, or a finding with its work order. */
export class Failures {
  private readonly failed: AskedQuestion[];
  private readonly keysFailedBefore: string[];

  constructor(
    private readonly work: UnitOfWork,
    private readonly filled: FilledFormEntity,
    answersBefore: readonly FormAnswer[],
  ) {
    this.keysFailedBefore = failuresOf(filled.questions, answersBefore).map(({ question }) => question.key);
    this.failed = failuresOf(filled.questions, filled.answers);
  }

  /** Before the form is saved. A job then asks for the work orders. */
  noteDefects(): void {
    const { filled, failed } = this;
    const wanted = failed.filter(({ question }) => question.defect && !question.finding && filled.assetId);
    const fresh = wanted.filter(({ question }) => !filled.defects.some(({ key }) => key === question.key));
    filled.failures = failed.length;
    filled.defects = [
      ...filled.defects,
      ...fresh.map(({ question }) => ({
        key: question.key,
        title: failedTitle(question),
        workOrderId: null,
        workOrderNumber: null,
      })),
    ];
  }

  /** An answer that is put right takes its finding with it, unless that can stop her or someone has acted on it. */
  async raiseFindings(): Promise<void> {
    const { work, filled } = this;
    const unraised = new Map(this.failed.map((each) => [each.question.key, each]));
    for (const finding of await work.lockAll(FindingEntity, { filledFormId: filled.id, questionKey: Not(IsNull()) })) {
      // A finding that is closed does not stand for an answer that has failed afresh.
      const key = finding.questionKey ?? '';
      if ((UNCLOSED.includes(finding.status) || this.keysFailedBefore.includes(key)) && unraised.delete(key)) continue;
      const { status, workOrderId, workAssetId, action, cause } = finding;
      if (status === 'open' && !(workOrderId ?? workAssetId ?? action ?? cause) && !easesAStop(finding, null)) {
        await work.save(
          assign(finding, {
            status: 'cancelled',
            reason: `Its answer in ${filled.number} was corrected`,
            questionKey: null,
          }),
          'cancelled',
        );
      } else if (!UNCLOSED.includes(status)) {
        await work.save(assign(finding, { questionKey: null }));
      }
    }
    for (const failure of unraised.values()) await this.raise(failure);
  }

  private async raise(failure: AskedQuestion): Promise<void> {
    const { work, filled } = this;
    const { question } = failure;
    if (!question.finding) return;
    const audit = filled.subject?.type === 'safety-audit' ? await work.get(AuditEntity, filled.subject.id) : undefined;
    const by = personOf(work.caller);
    const finding = assign(new FindingEntity().placed(filled), {
      ...findingFor(failure, filled),
      id: work.stepRecordId && idOfFailure(work.stepRecordId, question),
      grade: question.finding,
      source: audit?.kind ?? 'form',
      origin: (audit ?? filled).asRelated,
      filledFormId: filled.id,
      questionKey: question.key,
      raisedBy: by,
      owner: by,
      workAssetId: question.defect ? filled.assetId : null,
      number: await nextNumber(work, 'NC', work.today),
    });
    await work.save(finding, 'raised');
  }
}
