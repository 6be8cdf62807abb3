import {
  assignments,
  drills,
  filledForms,
  formTemplates,
  manual,
  nonConformities,
  riskAssessments,
  safetyAudits,
  safetyReports,
  type Vessel,
} from '@fairlead/contracts';
import { type Company, dateOf, daysAgo, nth, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeAll } from './progress';

const HAZARD = {
  hazard: 'A fall',
  likelihood: 3,
  severity: 4,
  controls: 'A harness',
  likelihoodAfter: 1,
  severityAfter: 4,
};

/** The crew aboard have all read it but one. */
async function keepManual({ admin, designated }: Company, vessel: Vessel, crewIds: string[]): Promise<void> {
  const named = { code: inFirstSlice('M', 0), name: inFirstSlice('Standing orders ', 0) };
  const { id } = await admin.call(manual.create, { ...named, vesselIds: [vessel.id], text: 'Keep a good lookout.' });
  const { revision } = await designated.call(manual.approve, { id });
  for (const crewId of crewIds.slice(1)) await admin.call(manual.acknowledge, { id, revision, crewId });
}

/** All but her last finding are closed. */
export async function makeSafetyRecords(company: Company, vessel: Vessel): Promise<void> {
  const { admin, designated } = company;
  const vesselId = vessel.id;
  const { items: aboard } = await admin.call(assignments.list, { vesselId, status: 'signed-on' });
  const crewIds = aboard.map(({ crewId }) => crewId);
  const { id: formId } = nth((await admin.call(formTemplates.list, { code: 'MONTHLY' })).items, 0);
  await keepManual(company, vessel, crewIds);

  async function doRound(round: number): Promise<void> {
    const [title, date] = [inFirstSlice('Ladder ', round), dateOf(round, SLICE.otherDocuments)];
    const lately = `${daysAgo(SLICE.otherDocuments - round)}T10:00:00Z`;
    await admin.call(drills.create, { vesselId, kind: nth(['fire', 'abandon-ship'], round), at: lately, crewIds });
    await admin.call(filledForms.create, { vesselId, formId, at: `${date}T10:00:00Z` });
    await admin.call(riskAssessments.create, { vesselId, title, hazards: [HAZARD] });
    await admin.call(safetyAudits.create, { vesselId, kind: 'vetting', plannedOn: daysAgo(-30 * (round + 1)) });

    const report = await admin.call(safetyReports.create, { vesselId, title, kind: 'near-miss', at: lately });
    await admin.call(safetyReports.sendLesson, { id: report.id, title, lesson: 'Check its treads.' });

    const finding = { vesselId, title, source: 'vetting', grade: 'minor', raisedOn: date } as const;
    const { id } = await admin.call(nonConformities.create, { ...finding, dueOn: daysAgo(-30) });
    if (round === SLICE.otherDocuments - 1) return;
    await admin.call(nonConformities.resolve, { id, action: 'Renewed' });
    await designated.call(nonConformities.verify, { id });
  }
  await makeAll('of each safety record', SLICE.otherDocuments, doRound, 1);
}
