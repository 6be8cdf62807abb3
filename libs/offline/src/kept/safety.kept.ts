import {
  drillKinds,
  drills,
  type FilledForm,
  filledForms,
  formTemplates,
  inWords,
  manual,
  type Master,
  nonConformities,
  type Operation,
  type Output,
  riskAssessments,
  safetyAudits,
  safetyLessons,
  safetyReports,
  type Sent,
} from '@fairlead/contracts';
import { after, drillsDue, FOR_EVER, formsDue, type Joiner, joinersOf, showFinding, UNCLOSED } from '@fairlead/rules';
import type { CopyView } from '../copy/copy-view';
import { asMaster, keptDocuments, keptList } from '../copy/kept-list';
import { answer, gather, type RowIn, type ShoreReader } from '../copy/kept-part';
import { keptAssignments } from './crew.kept';
import { keptFleet } from './vessels.kept';

const RECENT = 50;

/** No interval between drills is longer than a year. */
const DRILLS_KEPT_DAYS = 400;

function ofEachVessel<Op extends Operation>(reader: ShoreReader, list: Op, filters: Sent<Op>): Promise<RowIn<Op>[]> {
  return gather(reader.vessels, ({ id }) => reader.list(list, { ...filters, vesselId: id }));
}

export const keptFindings = keptList({
  name: 'non-conformities',
  ...nonConformities,
  collect: async (reader) => [
    ...(await ofEachVessel(reader, nonConformities.list, { unclosed: true })),
    ...(await ofEachVessel(reader, nonConformities.list, { limit: RECENT })),
  ],
  present: (finding, { profile, today }) => showFinding(finding, profile, today),
  searched: ({ number, title, reference }) => [number, title, reference],
  filters: {
    originId: ({ origin }, id) => origin?.id === id,
    unclosed: ({ status }, unclosed) => UNCLOSED.includes(status) === unclosed,
  },
  sorts: { dueOn: ({ dueOn }) => dueOn ?? FOR_EVER },
  hit: ({ number, title }) => ({ type: 'non-conformity', label: number, detail: title }),
});

export const keptSafetyReports = keptList({
  name: 'safety-reports',
  ...safetyReports,
  collect: (reader) => ofEachVessel(reader, safetyReports.list, { limit: RECENT }),
  searched: ({ number, title }) => [number, title],
  hit: ({ number, title }) => ({ type: 'safety-report', label: number, detail: title }),
});

export const keptLessons = keptList({
  name: 'safety-lessons',
  ...safetyLessons,
  collect: (reader) => reader.list(safetyLessons.list, { limit: RECENT }),
  searched: ({ title, lesson }) => [title, lesson],
});

export const keptDrillKinds = keptList({
  name: 'drill-kinds',
  ...drillKinds,
  searched: ({ code, name }) => [code, name],
});

export const keptDrills = keptList({
  name: 'drills',
  ...drills,
  collect: (reader) => ofEachVessel(reader, drills.list, { from: after(reader.today, { days: -DRILLS_KEPT_DAYS }) }),
  searched: ({ number, kindName, note }) => [number, kindName, note],
  filters: { from: ({ heldOn }, from) => heldOn >= from },
  hit: ({ number, kindName }) => ({ type: 'drill', label: number, detail: kindName }),
  answers: () => [answer(drills.due, drillsDueAboard)],
});

export const keptForms = keptList({ name: 'forms', ...formTemplates, ...asMaster('form') });

export const keptFilledForms = keptDocuments({
  name: 'filled-forms',
  ...filledForms,
  collect: (reader) => ofEachVessel(reader, filledForms.list, { current: true }),
  searched: ({ number, formName }) => [number, formName],
  filters: {
    subjectId: ({ subject }, id) => subject?.id === id,
    failed: ({ failures }, failed) => failures > 0 === failed,
  },
  hit: ({ number, formName }) => ({ type: 'filled-form', label: number, detail: formName }),
  answers: () => [answer(filledForms.due, formsDueAboard)],
});

export const keptAudits = keptList({
  name: 'audits',
  ...safetyAudits,
  collect: (reader) => ofEachVessel(reader, safetyAudits.list, { limit: RECENT }),
  searched: ({ number, auditor, vesselName }) => [number, auditor, vesselName],
  hit: ({ number, kind }) => ({ type: 'safety-audit', label: number, detail: inWords(kind) }),
});

export const keptRisks = keptList({
  name: 'risk-assessments',
  ...riskAssessments,
  collect: async (reader) => [
    ...(await reader.list(riskAssessments.list, { inLibrary: true, current: true })),
    ...(await ofEachVessel(reader, riskAssessments.list, { current: true })),
  ],
  searched: ({ number, title }) => [number, title],
  filters: { subjectId: ({ subject }, id) => subject?.id === id, current: (_row, current) => current },
  hit: ({ number, title }) => ({ type: 'risk-assessment', label: number, detail: title }),
});

export const keptManual = keptDocuments({
  name: 'manual',
  ...manual,
  ...asMaster('manual-document'),
  collect: (reader) => ofEachVessel(reader, manual.list, { active: true }),
  filters: { vesselId: ({ vessels }, id) => vessels.length === 0 || vessels.some((vessel) => vessel.id === id) },
});

export const keptReaders = keptList({
  name: 'manual-readers',
  list: manual.readers,
  collect: (reader) => ofEachVessel(reader, manual.readers, {}),
  searched: ({ crewName, documentName }) => [crewName, documentName],
});

function ofVessel<Row extends { vesselId: string | null }>(rows: Row[], id: string): Row[] {
  return rows.filter(({ vesselId }) => vesselId === id);
}

function crewOf(id: string, copy: CopyView): Joiner[] {
  return joinersOf(ofVessel(copy.rowsIfKept(keptAssignments), id), copy.today);
}

function inOrder<Row extends Master>(rows: Row[]): Row[] {
  return rows.filter(({ active }) => active).sort((a, b) => a.name.localeCompare(b.name));
}

function drillsDueAboard({ id }: { id: string }, copy: CopyView): Output<typeof drills.due> {
  const isDeparture = ({ formId, status }: FilledForm): boolean =>
    status === 'finished' && copy.find(keptForms, formId)?.due === 'before-departure';
  const items = drillsDue({
    kinds: inOrder(copy.rows(keptDrillKinds)),
    crew: crewOf(copy.get(keptFleet, id).id, copy),
    today: copy.today,
    drills: ofVessel(copy.rows(keptDrills), id).filter(({ withdrawn }) => !withdrawn),
    departures: ofVessel(copy.rowsIfKept(keptFilledForms), id)
      .filter(isDeparture)
      .map(({ filledOn }) => filledOn),
  });
  return { items, total: items.length };
}

function formsDueAboard({ id }: { id: string }, copy: CopyView): Output<typeof filledForms.due> {
  const { type, createdAt } = copy.get(keptFleet, id);
  const items = formsDue({
    vessel: { type, enteredOn: copy.dayOf(createdAt) },
    forms: inOrder(copy.rows(keptForms)),
    filled: ofVessel(copy.rows(keptFilledForms), id),
    crew: crewOf(id, copy),
    today: copy.today,
  });
  return { items, total: items.length };
}
