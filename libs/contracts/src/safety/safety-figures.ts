import { breakdown, particular, rowId, summed } from '../platform/breakdowns';
import { overDays } from '../platform/reports';
import { FindingSource } from './non-conformities';

const { count, ratio } = summed;

const shared = { service: 'marine', area: 'compliance', access: 'safety.read' } as const;

export const safetyFigures = {
  rates: breakdown({
    ...shared,
    shows: ['SafetyReport', 'Assignment'],
    name: 'safety-rates',
    title: 'Safety rates',
    question: 'How often are people hurt, for the hours that they are aboard?',
    summary: 'Count safety reports, and give injuries for each million hours of exposure',
    by: ['vessel', 'month'],
    filters: { ...overDays, vesselId: rowId, divisionId: rowId },
    figures: {
      reports: count('Reports'),
      nearMisses: count('Near misses and hazards'),
      injuries: count('Injuries'),
      recordable: count('Recordable injuries'),
      lostTime: count('Lost-time injuries'),
      exposureHours: count('Hours of exposure'),
      recordableRate: ratio('Recordable, for each million hours'),
      lostTimeRate: ratio('Lost time, for each million hours'),
    },
    particulars: {},
    sort: 'name',
  }),
  findings: breakdown({
    ...shared,
    shows: ['NonConformity'],
    name: 'findings',
    title: 'Findings',
    question: 'Where are non-conformities found, and how soon are they closed?',
    summary: 'Count the non-conformities that were raised in a period, and how they stand today',
    by: ['vessel', 'source', 'month', 'finding'],
    filters: { ...overDays, vesselId: rowId, divisionId: rowId, source: FindingSource.optional() },
    figures: {
      raised: count('Raised', { notBy: 'finding' }),
      major: count('Major'),
      unclosed: count('Not closed'),
      overdue: count('Overdue'),
      daysToClose: ratio('Days to close'),
    },
    particulars: { title: particular('Title', ['finding']) },
    sort: '-raised',
  }),
};
