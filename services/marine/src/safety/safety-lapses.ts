import { type ComplianceFinding, pages, printedDay } from '@fairlead/contracts';
import { stopReasonOf } from '@fairlead/rules';
import type { Call, Context, Period } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';
import { auditsDue } from './audits/audits.queries';
import { dueRowsFor } from './crew-aboard';
import { unclosedFindings } from './findings/findings.queries';
import { formsDueAboard } from './forms/filled-forms.queries';
import { readersAboard } from './manual/readers.handlers';
import { risksInReach } from './risks/risks.queries';

type Lapse = Omit<ComplianceFinding, 'id'>;

function lapse(
  code: string,
  subject: string,
  day: string,
  { today }: Context,
  told: Pick<Lapse, 'message' | 'page' | 'remedy'>,
): Lapse {
  return { ...told, code, subject, area: 'safety', state: day < today ? 'breach' : 'expiring', from: day, to: day };
}

/** Those that stop her in the time ahead are among her readiness's reasons already. */
async function ofFindings(call: Call, ahead: Period, isListed: (vesselId: string | null) => boolean): Promise<Lapse[]> {
  const due = await unclosedFindings(call).andWhere('record.due_on < :today', { today: call.today }).getMany();
  return due
    .filter(({ vesselId, facts }) => isListed(vesselId) && !stopReasonOf(facts, ahead))
    .map(({ id, number, title, placeName, dueOn }) =>
      lapse('finding-overdue', placeName, dueOn ?? call.today, call, {
        message: `${number}, ${title}, was due by ${printedDay(dueOn ?? call.today)}.`,
        page: pages.nonConformity(id),
        remedy: 'Open the finding',
      }),
    );
}

async function ofAudits(call: Call, vessels: VesselEntity[], ahead: Period, withOffice: boolean): Promise<Lapse[]> {
  return (await auditsDue(call, vessels, { withOffice }))
    .filter(({ dueOn }) => dueOn <= ahead.to)
    .map(({ vesselId, name, dueOn, overdue, plannedId }) =>
      lapse('audit-due', name, dueOn, call, {
        message: `An internal audit ${overdue ? 'was' : 'is'} due by ${printedDay(dueOn)}.`,
        ...(plannedId
          ? { page: pages.safetyAudit(plannedId), remedy: 'Carry it out' }
          : { page: pages.safetyAudit(vesselId ? `new?vesselId=${vesselId}` : 'new'), remedy: 'Plan it' }),
      }),
    );
}

async function ofForms(call: Call, vessels: VesselEntity[]): Promise<Lapse[]> {
  const dueAboard = await formsDueAboard(call, vessels);
  return vessels.flatMap((vessel) =>
    dueRowsFor(call.caller, dueAboard(vessel))
      .items.filter(({ overdue }) => overdue)
      .map(({ formId, formName, crewId, crewName, dueOn }) =>
        lapse('form-overdue', vessel.name, dueOn, call, {
          message: `${formName}${crewName ? ` for ${crewName}` : ''} was due by ${printedDay(dueOn)}.`,
          remedy: 'Fill it in',
          page: pages.filledForm(`new?formId=${formId}&vesselId=${vessel.id}${crewId ? `&crewId=${crewId}` : ''}`),
        }),
      ),
  );
}

async function ofRisks(call: Call, isListed: (vesselId: string | null) => boolean): Promise<Lapse[]> {
  const lapsed = await risksInReach(call)
    .andWhere("record.status <> 'retired' AND record.subject IS NULL AND record.review_due_on < :today", {
      today: call.today,
    })
    .getMany();
  return lapsed
    .filter(({ vesselId }) => isListed(vesselId))
    .map(({ id, number, title, vesselName, reviewDueOn }) => ({
      ...lapse('risk-review-overdue', vesselName ?? 'The library', reviewDueOn, call, {
        message: `${number}, ${title}, was to be reviewed by ${printedDay(reviewDueOn)}.`,
        page: pages.riskAssessment(id),
        remedy: 'Review it',
      }),
      state: 'expired',
    }));
}

async function ofManual(call: Call, vessels: VesselEntity[]): Promise<Lapse[]> {
  const unread = (await readersAboard(call, vessels)).filter(({ acknowledged }) => !acknowledged);
  return vessels.flatMap(({ id, name }): Lapse | [] => {
    const people = new Set(unread.filter(({ vesselId }) => vesselId === id).map(({ crewId }) => crewId)).size;
    const told = {
      message: `${people} of the crew ${people === 1 ? 'has' : 'have'} not acknowledged the manual in force.`,
      page: `${pages.manualReaders}?vesselId=${id}&acknowledged=false`,
      remedy: 'See who',
    };
    return people > 0 ? { ...lapse('manual-unread', name, call.today, call, told), state: 'missing' } : [];
  });
}

/** What the compliance hub lists of safety, beyond what stops a vessel and her drills. */
export async function safetyLapses(
  call: Call,
  vessels: VesselEntity[],
  ahead: Period,
  { withOffice }: { withOffice: boolean },
): Promise<Lapse[]> {
  const isListed = (vesselId: string | null): boolean =>
    vesselId ? vessels.some(({ id }) => id === vesselId) : withOffice;
  return [
    ...(await ofFindings(call, ahead, isListed)),
    ...(await ofAudits(call, vessels, ahead, withOffice)),
    ...(await ofForms(call, vessels)),
    ...(await ofRisks(call, isListed)),
    ...(await ofManual(call, vessels)),
  ];
}
