import { type CheckedStep, inWords, printedDay, type WorkOrder } from '@fairlead/contracts';
import { MUTED, type Printed, printedFacts, printedFigure, printedTable, type Printout } from '@fairlead/service-kit';
import type { AssetEntity } from '../register/asset.entity';

const BLANK = '________';
const BLANK_LABOUR_LINES = 3;

function limitsOf({ low, high, unit }: CheckedStep): string {
  return [low && `from ${low}`, high && `to ${high}`, unit].filter(Boolean).join(' ');
}

function section(title: string, rows: readonly unknown[], table: Printed): Printed[] {
  return rows.length > 0 ? [{ text: title, bold: true, marginTop: 6 }, table] : [];
}

function checklist({ checklist: steps }: WorkOrder): Printed[] {
  const table = printedTable(steps, [
    { header: 'No.', width: 18, cell: (_, at) => String(at + 1) },
    { header: 'Step', cell: ({ text }) => text },
    { header: 'Limits', width: 100, cell: limitsOf },
    { header: 'Reading', width: 60, cell: ({ reading, unit }) => reading ?? (unit ? BLANK : '') },
    { header: 'Result', width: 70, cell: ({ result }) => (result ? inWords(result) : BLANK) },
  ]);
  return section('Checklist', steps, table);
}

function parts({ parts: lines, warehouseName, status }: WorkOrder): Printed[] {
  const table = printedTable(lines, [
    { header: 'Item', width: 90, cell: ({ itemCode }) => itemCode },
    { header: 'Name', cell: ({ itemName }) => itemName },
    {
      header: 'Planned',
      width: 70,
      align: 'right',
      cell: (part) => `${printedFigure(part.quantity)} ${part.unitCode}`,
    },
    {
      header: 'Used',
      width: 70,
      align: 'right',
      cell: (part) => (status === 'completed' ? `${printedFigure(part.issuedQuantity)} ${part.unitCode}` : BLANK),
    },
  ]);
  return section(`Parts from ${warehouseName ?? 'the store'}`, lines, table);
}

function labour(order: WorkOrder): Printed[] {
  const rows = order.labour.map(({ worker, date, hours }) => ({ worker, date: printedDay(date), hours }));
  const blanks = order.status === 'completed' ? 0 : BLANK_LABOUR_LINES;
  rows.push(...Array.from({ length: blanks }, () => ({ worker: ' ', date: '', hours: '' })));
  const table = printedTable(rows, [
    { header: 'Who', cell: ({ worker }) => worker },
    { header: 'Date', width: 90, cell: ({ date }) => date },
    { header: 'Hours', width: 70, align: 'right', cell: ({ hours }) => hours },
  ]);
  return section('Labour', rows, table);
}

/** The card to take to the job, with room to write on. Once the work is completed, it is its record. */
export function jobCard(order: WorkOrder, asset: AssetEntity): Printout {
  const { dueOn, dueReading, meterUnit, completedOn, completedReading, absorbed } = order;
  const onMeter = (total: string | null): string | null => total && `${printedFigure(total)} ${meterUnit ?? ''}`;
  const signature = BLANK.repeat(2);
  return {
    title: 'Job card',
    number: order.number,
    watermark: order.status === 'cancelled' ? 'Cancelled' : undefined,
    content: [
      { text: order.title, fontSize: 13, bold: true, marginBottom: 10 },
      printedFacts({
        Asset: asset.label,
        'Make and model': [asset.make, asset.model].filter(Boolean).join(' '),
        Serial: asset.serial,
        'Assigned to': order.assignee?.name,
      }),
      printedFacts({
        Kind: inWords(order.kind),
        Priority: inWords(order.priority),
        Due: [dueOn && printedDay(dueOn), onMeter(dueReading)].filter(Boolean).join(' or '),
        Estimate: order.estimatedHours && `${order.estimatedHours} h`,
      }),
      printedFacts({ Instructions: order.description, Includes: absorbed.map(({ name }) => name).join(', ') }),
      ...checklist(order),
      ...parts(order),
      ...labour(order),
      // The lines to sign on never stand alone on a page.
      {
        unbreakable: true,
        stack: [
          { text: 'Findings', color: MUTED, fontSize: 8, marginTop: 6 },
          { text: order.findings ?? '', marginBottom: order.findings ? 14 : 48 },
          printedFacts({
            'Completed by': order.completedBy?.name ?? order.pastWorker ?? signature,
            On: completedOn ? printedDay(completedOn) : signature,
            Meter: order.meterId && (completedOn ? onMeter(completedReading) : signature),
            Downtime: order.downtimeHours ? `${order.downtimeHours} h` : !completedOn && signature,
            'Signed off by': order.needsSignOff && (order.signedOffBy?.name ?? signature),
          }),
        ],
      },
    ],
  };
}
