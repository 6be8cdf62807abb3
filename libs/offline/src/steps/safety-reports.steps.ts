import { pages, type SafetyReport, safetyReports } from '@fairlead/contracts';
import { assertNamesNobody, isSerious, NO_DETAILS, NO_INJURY, reportLifecycle } from '@fairlead/rules';
import { keptSafetyReports } from '../kept/safety.kept';
import { aboard, mergesOn, timeOf } from './safety-places';
import { type StepContext, stepOf } from './step-definition';

function putReport(report: SafetyReport, step: StepContext): SafetyReport {
  const shown = { ...report, ...(report.kind !== 'injury' && NO_INJURY), serious: isSerious(report) };
  assertNamesNobody(shown);
  return step.put(keptSafetyReports, shown);
}

/** Colleagues on a shared device are told nothing of a report: neither who filed it, nor who was hurt. */
const about = { page: ({ id }: SafetyReport): string => pages.safetyReport(id), isPrivate: (): boolean => true };

export const file = stepOf(safetyReports.create, {
  ...about,
  title: ({ title }) => `Filed a safety report: ${title}`,
  apply({ vesselId, title, at, kind = 'near-miss', serious = false, anonymous = false, ...details }, step) {
    const blank: SafetyReport = {
      ...step.newRecord,
      ...aboard(vesselId, step),
      ...NO_DETAILS,
      ...{ title, kind, serious, anonymous },
      number: 'New report',
      at: timeOf(at, step),
      status: 'open',
      restricted: false,
      lessonSentOn: null,
      reportedBy: anonymous ? null : step.doing.by,
    };
    return putReport({ ...step.changed(blank, details), version: 1 }, step);
  },
});

export const update = stepOf(safetyReports.update, {
  ...about,
  title: ({ title }) => `Wrote up a safety report: ${title}`,
  merges: mergesOn<SafetyReport>(safetyReports.get, [
    'title',
    'kind',
    'at',
    'serious',
    'location',
    'description',
    'injuredName',
    'injuryOutcome',
    'daysLost',
    'immediateCause',
    'rootCause',
    'lesson',
  ]),
  apply({ id, at, ...changes }, step) {
    const report = step.get(keptSafetyReports, id);
    reportLifecycle.assertCan('edit', report);
    return putReport(step.changed(report, { ...changes, at: at && timeOf(at, step) }), step);
  },
});

export const addPhoto = stepOf(safetyReports.addPhoto, {
  isPrivate: about.isPrivate,
  title: () => 'Added a photo to a safety report',
  page: (_output, { id }) => pages.safetyReport(id),
  // One photo that is refused holds back no other.
  concerns: () => [],
  apply({ id }, step) {
    step.get(keptSafetyReports, id);
    return {};
  },
});
