import {
  type FilledForm,
  filledForms,
  type Filling,
  type Input,
  type Question,
  type WorkOrderReference,
  workOrders,
} from '@fairlead/contracts';
import {
  acceptedAnswers,
  answerInWords,
  askedOf,
  auditLifecycle,
  failureInWords,
  failuresOf,
  fillingLifecycle,
} from '@fairlead/rules';
import {
  assign,
  type Call,
  dateAt,
  Handles,
  known,
  knownOnceFound,
  nextNumber,
  personOf,
  refused,
  Runs,
  select,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { v5 as idFromName } from 'uuid';
import { findCrewMember } from '../../crew/crew-member.entity';
import { pastInstant } from '../../permits/times';
import { AuditEntity } from '../audits/audit.entity';
import { ignoreRefusal } from '../findings/finding-work.handlers';
import { lookUpWorkPlace, type WorkPlace } from '../work-place';
import { Failures } from './failures';
import {
  FilledFormEntity,
  FormEntity,
  publishedForm,
  raiseFormDefectsJob,
  settleFillings,
  showFilledForm,
} from './form.entity';

type Of<Verb extends keyof typeof filledForms> = Input<(typeof filledForms)[Verb]>;

async function lookUpSubject({ auditId, ...input }: Of<'create'>, call: Call): Promise<WorkPlace> {
  if (!auditId) return lookUpWorkPlace(input, call);
  const audit = await knownOnceFound(call.get(AuditEntity, auditId), 'audit', 'auditId');
  return { place: audit, subject: audit.asRelated };
}

/** A completed audit's answers stand as its report printed them. */
async function assertAuditOpen(work: UnitOfWork, { subject }: FilledFormEntity): Promise<void> {
  if (subject?.type === 'safety-audit') auditLifecycle.assertCan('edit', await work.lock(AuditEntity, subject));
}

async function lockFilledTo(
  verb: 'edit' | 'reopen' | 'withdraw',
  work: UnitOfWork,
  input: { id: string; version?: number },
): Promise<FilledFormEntity> {
  const filled = await work.lock(FilledFormEntity, input);
  fillingLifecycle.assertCan(verb, filled);
  await assertAuditOpen(work, filled);
  return filled;
}

async function settled(work: UnitOfWork, { id, vesselId, formId }: FilledFormEntity): Promise<FilledForm> {
  if (vesselId) await settleFillings(work, vesselId, formId);
  return showFilledForm(await work.get(FilledFormEntity, id), work.caller);
}

async function fill(
  work: UnitOfWork,
  filled: FilledFormEntity,
  { answers = filled.answers, at, finished = false }: Filling,
): Promise<FilledForm> {
  const { questions, reason, answers: answersBefore } = filled;
  filled.answers = acceptedAnswers(questions, answers, finished);
  filled.answered = askedOf(questions, filled.answers)
    .flatMap(({ question, answer }) => (answer.value ? `${question.text} (${answerInWords(question, answer)})` : []))
    .join('; ');
  // A correction keeps its day, and so does a draft that was entered for an earlier one.
  const keepsTime =
    filled.version > 0 && (reason !== null || filled.filledOn < dateAt(filled.createdAt, work.caller.company.timeZone));
  filled.at = pastInstant(at ?? (keepsTime ? filled.at : work.now));
  assign(filled, {
    filledOn: dateAt(filled.at, work.caller.company.timeZone),
    filledBy: personOf(work.caller),
    status: finished ? 'finished' : 'draft',
  });

  const failures = new Failures(work, filled, answersBefore);
  failures.noteDefects();
  await work.save(filled, finished ? 'finished' : undefined);
  await failures.raiseFindings();
  return settled(work, filled);
}

@Controller()
export class FillingHandlers {
  @Handles(filledForms.create, lookUpSubject)
  async create(input: Of<'create'>, work: UnitOfWork, { place, subject, assetId }: WorkPlace): Promise<FilledForm> {
    // What was filled in aboard stands, though the form has been taken out of use since.
    const form = work.caller.step
      ? known(await select(work.db, FormEntity, { id: input.formId }).getOne(), 'form', 'formId')
      : await publishedForm(work, input.formId);
    const { formVersion = form.publishedVersion, crewId } = input;
    const [published] = await work.db.query<{ questions: Question[] }[]>(
      'SELECT questions FROM form_versions WHERE (form_id, number) = ($1, $2)',
      [form.id, formVersion],
    );
    if (!published) throw refused('not-published', `${form.name} has no version ${formVersion}.`, 'formVersion');
    // Filled in for no vessel, a check before departure would stop none.
    if (form.due !== 'on-demand' && !place.vesselId && !subject)
      throw refused('vessel-required', 'Choose the vessel.', 'vesselId');
    if (form.due === 'on-joining' && !crewId) throw refused('crew-required', 'Choose who has joined.', 'crewId');
    const person = crewId ? known(await findCrewMember(work, crewId), 'person', 'crewId') : undefined;

    const filled = assign(new FilledFormEntity().placed(place), {
      id: work.stepRecordId,
      formId: form.id,
      formName: form.name,
      formVersion,
      questions: published.questions,
      subject,
      assetId: assetId ?? place.vesselAssetId,
      crewId: person?.id,
      crewName: person?.name,
    });
    await assertAuditOpen(work, filled);
    return fill(work, assign(filled, { number: await nextNumber(work, 'FRM', work.today) }), input);
  }

  @Handles(filledForms.update)
  async update({ id, version, ...filling }: Of<'update'>, work: UnitOfWork): Promise<FilledForm> {
    return fill(work, await lockFilledTo('edit', work, { id, version }), filling);
  }

  @Handles(filledForms.reopen)
  async reopen({ reason, ...input }: Of<'reopen'>, work: UnitOfWork): Promise<FilledForm> {
    return settled(
      work,
      await work.save(assign(await lockFilledTo('reopen', work, input), { status: 'draft', reason }), 'reopened'),
    );
  }

  @Handles(filledForms.withdraw)
  async withdraw({ reason, ...input }: Of<'withdraw'>, work: UnitOfWork): Promise<FilledForm> {
    return settled(
      work,
      await work.save(
        assign(await lockFilledTo('withdraw', work, input), { status: 'withdrawn', reason }),
        'withdrawn',
      ),
    );
  }

  @Runs(raiseFormDefectsJob)
  async raiseDefects(id: string, call: Call): Promise<void> {
    const {
      assetId,
      defects,
      questions,
      answers,
      filledBy: raisedBy,
      asRelated: raisedFor,
    } = await call.get(FilledFormEntity, id);
    const raised = new Map<string, WorkOrderReference | undefined>();
    for (const { key, title } of defects.filter(({ workOrderId }) => !workOrderId)) {
      const failure = failuresOf(questions, answers).find(({ question }) => question.key === key);
      const defect = failure &&
        assetId && {
          sourceId: idFromName(key, id),
          assetId,
          title,
          description: failureInWords(failure),
          raisedBy,
          raisedFor,
        };
      raised.set(key, defect ? await call.ask(workOrders.raiseFor, defect).catch(ignoreRefusal) : undefined);
    }
    await call.commit(['FilledForm'], async (work) => {
      const filled = await work.lock(FilledFormEntity, { id });
      filled.defects = filled.defects.flatMap((defect) => {
        const order = raised.get(defect.key);
        if (order) return { ...defect, workOrderId: order.id, workOrderNumber: order.number };
        return raised.has(defect.key) ? [] : defect;
      });
      await work.save(filled, 'given-work');
    });
  }
}
