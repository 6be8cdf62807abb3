import { gasFaultsInWords, inWords, type KeptGasTest, type PermitStatus } from '@fairlead/contracts';
import { type Context, type Printed, printedFacts, type Printout } from '@fairlead/service-kit';
import { section } from '../printing/section';
import { signatures } from '../printing/signatures';
import type { PermitEntity } from './permit.entity';
import { shipsTime } from './times';

const IN_FORCE: PermitStatus[] = ['approved', 'active'];
const BLANK = '–';

function toxicInWords({ toxic }: KeptGasTest): string {
  return toxic.map(({ gas, ppm }) => `${gas} ${ppm ?? BLANK}`).join('\n');
}

function gasTests(context: Context, permit: PermitEntity, closing?: Printed): Printed[] {
  const figure = { width: 34, align: 'right' } as const;
  return [
    section(
      'Gas tests',
      permit.gasTests,
      [
        { header: 'Taken', width: 90, cell: ({ at, by }) => `${shipsTime(context, at)}\n${by.name}` },
        { ...figure, header: 'O2 %', cell: ({ oxygen }) => oxygen ?? BLANK },
        { ...figure, header: 'CO2 %', cell: ({ carbonDioxide }) => carbonDioxide ?? BLANK },
        { ...figure, header: '% LFL', cell: ({ flammable }) => flammable ?? BLANK },
        { header: 'Toxic gases, ppm', width: 110, cell: toxicInWords },
        {
          header: 'Result',
          cell: ({ faults }) => (faults.length > 0 ? `Failed. ${gasFaultsInWords(faults)}` : 'Passed'),
        },
      ],
      'None has been taken.',
      closing,
    ),
  ];
}

function entries(context: Context, permit: PermitEntity, closing: Printed): Printed[] {
  return [
    section(
      'Entries',
      permit.entries,
      [
        { header: 'Name', cell: ({ name, reason }) => (reason ? `${name}\nAlone: ${reason}` : name) },
        { header: 'In', cell: ({ enteredAt }) => shipsTime(context, enteredAt) },
        { header: 'Out', cell: ({ leftAt }) => (leftAt ? shipsTime(context, leftAt) : 'Still inside') },
      ],
      'Nobody has entered.',
      closing,
    ),
  ];
}

export function permitPrintout(context: Context, permit: PermitEntity): Printout {
  const signing = signatures('In charge of the work', 'Approver');
  const isTested = permit.isEntry || permit.needsGasTest || permit.gasTests.length > 0;
  return {
    title: `Permit: ${inWords(permit.kind).toLowerCase()}`,
    number: permit.number,
    watermark: IN_FORCE.includes(permit.status) ? undefined : inWords(permit.status),
    content: [
      { text: permit.title, fontSize: 13, bold: true, marginBottom: 10 },
      printedFacts({
        Vessel: permit.vesselName,
        Location: permit.location,
        From: shipsTime(context, permit.startsAt),
        Until: shipsTime(context, permit.endsAt),
        Status: inWords(permit.status),
      }),
      printedFacts({
        'Requested by': permit.requestedBy?.name,
        'Approved by': permit.approvedBy?.name,
        Attendant: permit.attendant,
        'Work order': permit.workOrderNumber,
        'Closed by': permit.closedBy?.name,
      }),
      printedFacts({ 'Further precautions': permit.precautions, Reason: permit.reason }),
      section(
        'Checklist',
        permit.checklist,
        [
          { header: 'Check', cell: ({ text }) => text },
          { header: 'Answer', width: 70, cell: ({ answer }) => (answer ? inWords(answer) : '') },
        ],
        'It has none.',
        isTested ? undefined : signing,
      ),
      ...(isTested ? gasTests(context, permit, permit.isEntry ? undefined : signing) : []),
      ...(permit.isEntry ? entries(context, permit, signing) : []),
    ],
  };
}
