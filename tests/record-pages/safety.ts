import {
  drills,
  filledForms,
  formTemplates,
  manual,
  nonConformities,
  pages,
  riskAssessments,
  safetyAudits,
  safetyReports,
} from '@fairlead/contracts';
import { type Company, inDays, Seafaring } from '@fairlead/testing';

export async function safetyPages(given: Company) {
  const { admin } = given;
  const sea = new Seafaring(given);
  const vessel = await sea.soundVessel(['AB'], { code: 'SKIMMER', name: 'Skimmer' });
  const vesselId = vessel.id;
  const hand = await sea.qualified('AB', [], { code: 'SK1' });
  await sea.trip(hand, vessel, [inDays(-20), inDays(20)], { status: 'signed-on' });
  const [{ id: formId }] = await admin.all(formTemplates.list, { code: 'DEPARTURE' });

  const report = await admin.call(safetyReports.create, {
    vesselId,
    kind: 'injury',
    title: 'Cut a hand on a wire',
    injuryOutcome: 'first-aid',
    description: 'The towing pennant had broken strands.',
  });
  const audit = await admin.call(safetyAudits.create, {
    vesselId,
    kind: 'internal-audit',
    plannedOn: inDays(0),
    formId,
  });
  const finding = await admin.call(nonConformities.create, {
    auditId: audit.id,
    source: 'internal-audit',
    grade: 'major',
    title: 'The fire pump does not start',
  });
  await admin.call(nonConformities.cancel, { id: finding.id, reason: 'It was the wrong switch' });
  const drill = await admin.call(drills.create, { vesselId, kind: 'fire', crewIds: [hand.id], note: 'Galley fire' });
  const begun = await admin.call(filledForms.create, {
    vesselId,
    formId,
    answers: [
      { key: 'passage', value: 'no', note: 'Gale warning' },
      { key: 'signature', value: 'M20 70L60 20L90 80L200 40' },
    ],
  });
  const hazard = {
    hazard: 'A fall from the mast',
    likelihood: 4,
    severity: 5,
    controls: 'Harness and fall arrester',
    likelihoodAfter: 3,
    severityAfter: 5,
  };
  const risk = await admin.call(riskAssessments.create, { vesselId, title: 'Work aloft', hazards: [hazard] });
  const document = await admin.call(manual.create, {
    code: 'SMS-7',
    name: 'Mooring',
    vesselIds: [vesselId],
    text: 'Stand clear of lines under load.',
  });
  await (await given.member('crewing')).call(manual.approve, { id: document.id });
  await admin.call(manual.revise, { id: document.id, text: 'Stand well clear of lines under load.' });

  return [
    '/dashboard/safety',
    pages.safetyReport(report.id),
    pages.safetyReport('new'),
    pages.safetyLesson,
    pages.nonConformity(finding.id),
    pages.nonConformity('new'),
    pages.safetyAudit(audit.id),
    pages.safetyAudit('new'),
    pages.drill(drill.id),
    pages.drill(`new?vesselId=${vesselId}`),
    `/dashboard/drills?vesselId=${vesselId}`,
    pages.drillKind(''),
    pages.filledForm(begun.id),
    pages.filledForm('new'),
    pages.filledForm(`new?formId=${formId}`),
    '/dashboard/forms',
    pages.formTemplate(formId),
    pages.formTemplate('new'),
    pages.riskAssessment(risk.id),
    pages.riskAssessment('new'),
    pages.manualDocument(document.id),
    pages.manualDocument('new'),
    pages.manualReaders,
  ];
}
