import { inWords, printedDay } from '@fairlead/contracts';
import type { Printed } from '@fairlead/service-kit';
import { section } from '../../printing/section';
import type { FindingEntity } from './finding.entity';

export function printedFindings(title: string, findings: readonly FindingEntity[]): Printed {
  return section(
    title,
    findings,
    [
      { header: 'Number', width: 80, cell: ({ number, source }) => [number, inWords(source)] },
      { header: 'Finding', cell: ({ title: found, action }) => [found, action ? `Action: ${action}` : ''] },
      { header: 'Grade', width: 56, cell: ({ grade, detention }) => [inWords(grade), detention ? 'Detention' : ''] },
      { header: 'Due', width: 56, cell: ({ dueOn }) => (dueOn ? printedDay(dueOn) : '') },
      { header: 'Status', width: 46, cell: ({ status }) => inWords(status) },
    ],
    'There are none.',
  );
}
