import {
  drills,
  filledForms,
  nonConformities,
  riskAssessments,
  safetyAudits,
  safetyFigures,
  safetyReports,
  vessels,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';

import { refusal } from '../marine/port';
import { aboard, admin, given, raise, sea, shipped } from './set-up';

test("a vessel's safety records are for her and her division alone, and go with her to another", async () => {
  const [north, south] = [await given.division(), await given.division()];
  const vessel = await sea.vessel({ divisionId: north.id });
  const vesselId = vessel.id;
  const hazards = [{ hazard: 'A', likelihood: 1, severity: 1, controls: 'B', likelihoodAfter: 1, severityAfter: 1 }];
  const made = [
    [nonConformities, await raise(vessel)],
    [safetyReports, await admin.call(safetyReports.create, { vesselId, title: 'It' })],
    [drills, await admin.call(drills.create, { vesselId, kind: 'fire', crewIds: [(await aboard(vessel)).id] })],
    [filledForms, await admin.call(filledForms.create, { vesselId, formId: (await shipped('TOOLBOX')).id })],
    [safetyAudits, await admin.call(safetyAudits.create, { vesselId, kind: 'class', plannedOn: inDays(0) })],
    [riskAssessments, await admin.call(riskAssessments.create, { vesselId, title: 'It', hazards })],
  ];
  const seenBy = async (member) => {
    const seen = await Promise.all(
      made.map(async ([{ get, list }, { id }]) => [
        (await member.send(get, { id })).ok,
        (await member.all(list, {})).some((row) => row.id === id),
      ]),
    );
    return [...new Set([...seen.flat(), (await member.call(safetyFigures.findings, {})).totals.raised > 0])];
  };
  const [inNorth, inSouth] = [await given.member('master', [north.id]), await given.member('master', [south.id])];
  const elsewhere = await given.member('master', [], [(await sea.vessel()).assetId]);

  expect([await seenBy(inNorth), await seenBy(inSouth), await seenBy(elsewhere)]).toEqual([[true], [false], [false]]);
  expect([await refusal(raise(vessel, {}, elsewhere)), await refusal(raise({}, {}, elsewhere))]).toEqual([
    '422 unknown-vessel',
    '422 vessel-required',
  ]);
  await admin.call(vessels.update, { id: vesselId, divisionId: south.id });
  await eventually(async () => expect([await seenBy(inNorth), await seenBy(inSouth)]).toEqual([[false], [true]]));
});
