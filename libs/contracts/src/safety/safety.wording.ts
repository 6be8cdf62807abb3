import { printedDay } from '../platform/days-in-words';
import type { FieldWording } from '../platform/field-wording';
import type { Person } from '../platform/fields';
import { noticeTemplate } from '../platform/notices';
import { inWords } from '../platform/sheets';
import type { Easing } from './non-conformities';
import type { Related } from './places';
import type { Question } from './questions';
import type { Hazard } from './risk-assessments';

function labelOf({ label }: Related): string {
  return label;
}

function namesOf(people: Person[]): string {
  return people.map(({ name }) => name).join(', ');
}

export function easingInWords({ to }: Pick<Easing, 'to'>): string {
  if (!to) return 'cancel it';
  const facts = [
    to.grade,
    `from ${inWords(to.source).toLowerCase()}`,
    to.detention ? 'a detention' : 'no detention',
    to.dueOn && `due ${printedDay(to.dueOn)}`,
  ];
  return `make it ${facts.filter(Boolean).join(', ')}`;
}

function hazardsInWords(hazards: Hazard[]): string {
  return hazards
    .map(
      (each) =>
        `${each.hazard} (${each.likelihood * each.severity}): ${each.controls} (${each.likelihoodAfter * each.severityAfter})`,
    )
    .join('; ');
}

export const safetyFields: FieldWording = {
  of: [
    'non-conformity',
    'safety-report',
    'drill',
    'form',
    'filled-form',
    'safety-audit',
    'risk-assessment',
    'manual-document',
  ],
  fields: {
    source: inWords,
    grade: inWords,
    injuryOutcome: inWords,
    due: inWords,
    origin: labelOf,
    subject: labelOf,
    crew: namesOf,
    vessels: namesOf,
    hazards: hazardsInWords,
    easing: (easing: Easing) => `${easing.by.name} asks to ${easingInWords(easing)}: ${easing.reason}`,
    questions: (questions: Question[]) => questions.map(({ text }) => text).join('; '),
  },
};

type About = Record<'number' | 'title' | 'place', string>;

function inPlace({ title, place }: About): string {
  return `${place}: ${title}`;
}

export const safetyNotices = {
  serious: noticeTemplate('safety-report.serious', 'serious-report', (report: About & { kind: string }) => ({
    title: `${inWords(report.kind)} reported on ${report.place}`,
    detail: `${report.number}, ${report.title}`,
  })),
  lesson: noticeTemplate(
    'safety-lesson.sent',
    'safety-news',
    ({ title, lesson }: Record<'title' | 'lesson', string>) => ({
      title: `A lesson for the fleet: ${title}`,
      detail: lesson,
    }),
  ),
  stops: noticeTemplate('non-conformity.stops', 'finding', (finding: About) => ({
    title: `${finding.number} is a grave finding on ${finding.place}`,
    detail: finding.title,
  })),
  owned: noticeTemplate('non-conformity.owned', 'finding', (finding: About) => ({
    title: `${finding.number} is yours to put right`,
    detail: inPlace(finding),
  })),
  resolved: noticeTemplate('non-conformity.resolved', 'approval-waiting', (finding: About) => ({
    title: `${finding.number} is waiting for you to verify it`,
    detail: inPlace(finding),
  })),
  easing: noticeTemplate('non-conformity.easing', 'approval-waiting', (finding: About & { easing: Easing }) => ({
    title: `${finding.number}: ${finding.easing.by.name} asks to ${easingInWords(finding.easing)}`,
    detail: `${inPlace(finding)}. ${finding.easing.reason}`,
  })),
  highRisk: noticeTemplate('risk-assessment.high', 'approval-waiting', (risk: About) => ({
    title: `${risk.number} has a high risk that waits for your approval`,
    detail: inPlace(risk),
  })),
  riskDecided: noticeTemplate('risk-assessment.decided', 'approval-decided', (risk: About & { outcome: string }) => ({
    title: `${risk.number} was ${risk.outcome}`,
    detail: inPlace(risk),
  })),
  draft: noticeTemplate(
    'manual.draft',
    'approval-waiting',
    ({ label, revision }: { label: string; revision: number }) => ({
      title: `Revision ${revision} is waiting for your approval`,
      detail: label,
    }),
  ),
  revised: noticeTemplate(
    'manual.revised',
    'safety-news',
    ({ label, revision }: { label: string; revision: number }) => ({
      title: `Revision ${revision} of ${label} is in force`,
      detail: 'Read it, and acknowledge it.',
    }),
  ),
};
