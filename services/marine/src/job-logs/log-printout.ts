import { inWords, type LoggedFuel, printedDay } from '@fairlead/contracts';
import { type Printed, printedFacts, printedFigure, printedTable } from '@fairlead/service-kit';
import type { JobLogEntity } from './job-log.entity';
import { fuelOf } from './show-log';

function hoursOf(minutes: number): string {
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
}

/** What fuel cost is left out, since a log goes to the customer. */
function printedFuel({ opening, received, burnt, delivered, difference, closing, co2 }: LoggedFuel): Printed {
  const litres = (figure: string): string => `${printedFigure(figure)} L`;
  return printedFacts({
    'Fuel at opening': litres(opening),
    Received: litres(received),
    Burnt: litres(burnt),
    Delivered: litres(delivered),
    Difference: difference && litres(difference),
    'At closing': litres(closing),
    CO2: `${co2} t`,
  });
}

/** With `jobIds`, it is for those jobs' customer, who reads nothing of any other job. */
export function printedLog(log: JobLogEntity, jobIds?: readonly string[]): Printed[] {
  const isOthers = ({ jobId }: { jobId: string | null }): boolean =>
    Boolean(jobIds && jobId && !jobIds.includes(jobId));
  const { weather, windForce, waveHeight, crewAboard, passengers, dayMinutes, dials } = log;
  const quantities = log.quantities.filter((quantity) => !isOthers(quantity));
  const fuel = fuelOf(log);

  const activities = printedTable(log.activities, [
    { header: 'From', width: 56, cell: ({ from }) => from },
    { header: 'To', width: 56, cell: ({ to }) => to },
    { header: 'Activity', width: 70, cell: (each) => (isOthers(each) ? 'Other work' : inWords(each.activity)) },
    { header: 'Job', width: 80, cell: (each) => (isOthers(each) ? '' : (each.jobNumber ?? '')) },
    { header: 'Remark', cell: (each) => (isOthers(each) ? '' : (each.remark ?? '')) },
    { header: 'Hours', width: 36, align: 'right', cell: ({ minutes }) => hoursOf(minutes) },
  ]);
  const counted = printedTable(quantities, [
    { header: 'Counted', cell: ({ name }) => name },
    { header: 'Job', width: 80, cell: ({ jobNumber }) => jobNumber ?? '' },
    {
      header: 'Quantity',
      width: 110,
      align: 'right',
      cell: ({ quantity, unit }) => `${printedFigure(quantity)} ${unit ?? ''}`,
    },
  ]);
  const read = printedTable(dials, [
    { header: 'Meter', cell: ({ name }) => name },
    { header: 'Reading', width: 110, align: 'right', cell: ({ value, unit }) => `${printedFigure(value)} ${unit}` },
  ]);

  return [
    { text: `${log.assetName}, ${printedDay(log.date)}`, fontSize: 13, bold: true, marginBottom: 10 },
    printedFacts({
      Weather: weather,
      Wind: windForce !== null && `Force ${windForce}`,
      Waves: waveHeight && `${waveHeight} m`,
      'Crew aboard': crewAboard?.toString(),
      Passengers: passengers?.toString(),
      'Length of the day': dayMinutes !== 1440 && hoursOf(dayMinutes),
    }),
    activities,
    quantities.length > 0 ? counted : [],
    fuel ? printedFuel(fuel) : [],
    dials.length > 0 ? read : [],
    printedFacts({ Remarks: ![...log.activities, ...log.quantities].some(isOthers) && log.remarks }),
    printedFacts({ 'Submitted by': log.submittedBy?.name, 'Approved by': log.approvedBy?.name }),
  ];
}
