import { inWords, printedDay, type Project, type ProjectCosts, type ProjectWork } from '@fairlead/contracts';
import {
  MUTED,
  type Printed,
  type PrintedColumn,
  printedFacts,
  printedFigure,
  printedSums,
  printedTable,
  type Printout,
} from '@fairlead/service-kit';

function section<Row>(title: string, rows: readonly Row[], columns: readonly PrintedColumn<Row>[]): Printed[] {
  return rows.length > 0 ? [{ text: title, bold: true, fontSize: 11, marginTop: 8 }, printedTable(rows, columns)] : [];
}

const workColumns: PrintedColumn<ProjectWork>[] = [
  { header: 'Work order', width: 'auto', cell: ({ number }) => ({ text: number, noWrap: true }) },
  { header: 'Work', cell: ({ title, assetName }) => [title, { text: assetName, color: MUTED, fontSize: 8 }] },
  { header: 'From', width: 'auto', cell: ({ source }) => inWords(source) },
  {
    header: 'Outcome',
    width: 'auto',
    cell: ({ status, completedOn }) => (completedOn ? printedDay(completedOn) : inWords(status)),
  },
];

function amountColumn<Row extends { amount: string }>(): PrintedColumn<Row> {
  return {
    header: 'Amount',
    width: 'auto',
    align: 'right',
    cell: ({ amount }) => ({ text: printedFigure(amount), noWrap: true }),
  };
}

export function projectPrintout(project: Project, costs: ProjectCosts, currency: string): Printout {
  const { number, title, assetName, status, startsOn, endsOn, closedOn, work, doneCount, workCount } = project;
  const isCut = costs.costCount > costs.costs.length;
  return {
    title: 'Project report',
    number,
    watermark: status === 'closed' ? undefined : status === 'cancelled' ? 'Cancelled' : 'Interim',
    content: [
      printedFacts({ Project: title, Asset: assetName }),
      printedFacts({
        Planned: `${printedDay(startsOn)} to ${printedDay(endsOn)}`,
        Closed: closedOn && printedDay(closedOn),
        'Work done': `${doneCount} of ${workCount}`,
      }),
      printedFacts({ Note: project.note }),
      printedSums({
        Budget: printedFigure(project.budget),
        Variations: printedFigure(costs.variations),
        Committed: printedFigure(costs.committed),
        Actual: printedFigure(costs.actual),
        [`Remaining ${currency}`]: printedFigure(costs.remaining),
      }),
      ...section(
        'Work',
        work.filter((each) => each.status !== 'returned'),
        workColumns,
      ),
      ...section(
        'Returned to the backlog',
        work.filter((each) => each.status === 'returned'),
        workColumns,
      ),
      ...section('Variations', project.variations, [
        { header: 'Variation', cell: (variation) => variation.title },
        { header: 'Asked by', cell: ({ askedBy }) => askedBy.name },
        {
          header: 'Decision',
          cell: ({ status: outcome, decidedBy }) => [inWords(outcome), decidedBy?.name].filter(Boolean).join(' by '),
        },
        amountColumn(),
      ]),
      ...section(isCut ? `The latest ${costs.costs.length} of ${costs.costCount} costs` : 'Costs', costs.costs, [
        { header: 'Date', width: 'auto', cell: ({ date }) => ({ text: printedDay(date), noWrap: true }) },
        { header: 'Document', width: 'auto', cell: ({ documentNumber }) => ({ text: documentNumber, noWrap: true }) },
        { header: 'For', cell: ({ description, vendorName }) => [description, vendorName].filter(Boolean).join(', ') },
        amountColumn(),
      ]),
    ],
  };
}
