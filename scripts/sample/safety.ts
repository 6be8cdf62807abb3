import {
  assignments,
  drills,
  filledForms,
  type FormAnswer,
  type FormTemplate,
  formTemplates,
  manual,
  nonConformities,
  type NonConformity,
  type QuestionType,
  riskAssessments,
  safetyAudits,
  safetyReports,
  type Sent,
} from '@fairlead/contracts';
import type { Api } from '../simulator/api';
import { RUNS_HOT, ships } from './facts/fleet';
import { diversRisk, manualDocuments, pastReports, riskLibrary } from './facts/safety';
import type { Sample } from './sample';

function instantOn({ diary }: Sample, day: number): string {
  return diary.time(day, 10).toJSDate().toISOString();
}

/** Every question is answered as it should be, apart from those given. */
function answersTo({ published }: FormTemplate, others: Record<string, string> = {}): FormAnswer[] {
  const usual: Partial<Record<QuestionType, string>> = {
    'yes-no': 'yes',
    number: '75',
    signature: 'M20 70L55 25L70 75L110 35L135 65L250 45',
  };
  return published.map(({ key, type }) => ({
    key,
    value: others[key] ?? usual[type],
    note: type === 'signature' ? 'The master' : undefined,
  }));
}

/** One vessel is behind with her fire drill. */
async function holdDrills(sample: Sample): Promise<void> {
  const { crewing, diary, ids } = sample;
  const rows = [];
  for (const { code } of ships) {
    const { items } = await crewing.call(assignments.list, { vesselId: ids.vessel(code), status: 'signed-on' });
    const [first] = items;
    if (!first) continue;
    const joined = diary.dayOf(first.startsOn);
    const held = {
      familiarisation: joined,
      'abandon-ship': -1,
      'enclosed-space-rescue': joined,
      'emergency-steering': joined,
      ...(code !== RUNS_HOT && { fire: -1 }),
    };
    rows.push(
      ...Object.entries(held).map(([kind, day]) => ({ code, kind, day, crewIds: items.map(({ crewId }) => crewId) })),
    );
  }
  for (const { code, day, ...drill } of rows)
    await sample
      .masterOf(code)
      .call(drills.create, { ...drill, vesselId: ids.vessel(code), at: instantOn(sample, day) });
}

async function fileReports(sample: Sample): Promise<void> {
  const { crewing, diary, ids } = sample;
  for (const [code, day, draft] of pastReports) {
    const { id, kind, serious } = await diary.asOn(day, () =>
      sample.masterOf(code).call(safetyReports.create, { ...draft, vesselId: ids.vessel(code) }),
    );
    if (day > -30) continue;
    await diary.asOn(day + 6, async () => {
      if (serious)
        await crewing.call(safetyReports.update, {
          id,
          rootCause: kind === 'injury' ? 'Its worn treads were on no list' : 'Nobody counted its jobs',
        });
      if (serious && kind === 'near-miss') {
        await crewing.call(safetyReports.sendLesson, {
          id,
          title: 'Retire towlines by their jobs',
          lesson: 'A line can look sound and be spent. Log each job against it, and keep the deck clear under load.',
        });
      }
      await crewing.call(safetyReports.close, { id });
    });
  }
}

async function inspect(sample: Sample): Promise<void> {
  const { crewing, maintainer, diary, ids } = sample;
  const { items } = await crewing.call(formTemplates.list, {});
  const fill = async (
    by: Api,
    code: string,
    filling: Partial<Sent<typeof filledForms.create>>,
    failures?: Record<string, string>,
  ): Promise<void> => {
    const form = items.find((each) => each.code === code);
    if (form)
      await by.call(filledForms.create, {
        ...filling,
        formId: form.id,
        answers: answersTo(form, failures),
        finished: true,
      });
  };

  for (const [at, { code }] of ships.entries()) {
    const [vesselId, day] = [ids.vessel(code), -340 + 45 * at];
    await diary.asOn(day, async () => {
      const { id } = await crewing.call(safetyAudits.create, {
        vesselId,
        kind: 'internal-audit',
        plannedOn: diary.date(day),
        auditor: 'The designated person',
      });
      await fill(crewing, 'AUDIT', { auditId: id }, at % 3 === 0 ? { familiarised: 'no' } : {});
      await crewing.call(safetyAudits.complete, { id });
    });
    await fill(sample.masterOf(code), 'MONTHLY', { vesselId, at: instantOn(sample, -4 - 3 * at) }, { photos: '' });
  }
  await fill(sample.masterOf('AVO'), 'DEPARTURE', { vesselId: ids.vessel('AVO'), at: instantOn(sample, -1) });
  await crewing.call(safetyAudits.create, { kind: 'internal-audit', plannedOn: diary.date(14) });

  for (const { id, raisedOn } of (await crewing.call(nonConformities.list, {})).items) {
    await diary.asOn(diary.dayOf(raisedOn) + 9, async () => {
      await maintainer.call(nonConformities.resolve, {
        id,
        cause: 'The relief joined at night',
        action: 'Familiarisation is now the first item of the handover',
      });
      await crewing.call(nonConformities.verify, { id });
    });
  }
  const found = (
    code: string,
    day: number,
    finding: Omit<Sent<typeof nonConformities.create>, 'grade'>,
  ): Promise<NonConformity> =>
    diary.asOn(day, () =>
      crewing.call(nonConformities.create, {
        ...finding,
        grade: 'minor',
        vesselId: ids.vessel(code),
        ownerId: ids.user('maintainer'),
      }),
    );
  await found('GOD', -40, {
    source: 'class',
    title: 'Shell plating set in at frame 22, to be renewed',
    reference: 'CC 014',
    dueOn: diary.date(170),
  });
  const { id } = await found('CUR', -9, {
    source: 'vetting',
    title: 'Pilot ladder has no record of inspection',
    dueOn: diary.date(12),
  });
  await maintainer.call(nonConformities.resolve, { id, action: 'Inspected, tagged, and added to the monthly round' });
}

async function keepManual({ admin, crewing, masterOf }: Sample): Promise<void> {
  for (const draft of manualDocuments)
    await crewing.call(manual.approve, { id: (await admin.call(manual.create, draft)).id });
  const { items } = await masterOf('AVO').call(manual.readers, {});
  for (const { documentId: id, revision, crewId } of items.slice(1))
    await masterOf('AVO').call(manual.acknowledge, { id, revision, crewId });
}

/** Nothing here stops a vessel, so that the tour's story stays the reason why one can't sail. */
export async function enterSafety(sample: Sample): Promise<void> {
  const { maintainer, diary, ids } = sample;
  await fileReports(sample);
  await inspect(sample);
  await holdDrills(sample);
  for (const [at, [title, hazards]] of Object.entries(riskLibrary).entries())
    await diary.asOn(-330 + 90 * at, () => maintainer.call(riskAssessments.create, { title, hazards }));
  await maintainer.call(riskAssessments.create, {
    vesselId: ids.vessel('GOD'),
    title: 'Diving on the propeller in the roads',
    hazards: diversRisk,
  });
  await keepManual(sample);
}
