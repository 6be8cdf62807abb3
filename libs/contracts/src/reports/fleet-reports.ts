import { JobStatus } from '../jobs/job';
import { breakdown, particular, rowId, summed, unexported } from '../platform/breakdowns';
import { computed } from '../platform/fields';
import { overDays } from '../platform/reports';

const { amount, count, quantity, ratio } = summed;

const ofLogs = { service: 'marine', area: 'fleet', access: 'job-log.read', shows: ['JobLog', 'Vessel'] } as const;
const byVessel = { ...overDays, divisionId: rowId, vesselAssetId: rowId };

export const fleetReports = {
  utilisation: breakdown({
    ...ofLogs,
    name: 'vessel-utilisation',
    title: 'Vessel utilisation',
    question: 'How much of her time does each vessel spend on jobs?',
    summary: "Divide each vessel's calendar time among jobs, repairs, idle time and time that is not logged",
    by: ['vessel', 'month', 'day'],
    headings: { day: 'Vessel' },
    filters: byVessel,
    figures: {
      hours: quantity('Calendar hours'),
      workingHours: quantity('Working'),
      waitingHours: quantity('Transit or waiting'),
      downHours: quantity('Maintenance and breakdown'),
      idleHours: quantity('Off a job'),
      unloggedHours: quantity('Not logged'),
      utilisation: ratio('Utilisation, %'),
    },
    particulars: { page: unexported(['day']), date: particular('Date', ['day'], 'date') },
    sort: '-utilisation',
  }),
  fuel: breakdown({
    ...ofLogs,
    service: 'billing',
    shows: ['JobLog', 'Books'],
    name: 'fuel-and-co2',
    title: 'Fuel and CO2',
    question: 'How much fuel is burnt, at what cost, and with what emissions?',
    summary: 'Sum the fuel on daily logs, its cost and its CO2',
    by: ['vessel', 'month', 'log'],
    headings: { log: 'Vessel' },
    filters: byVessel,
    figures: {
      received: quantity('Litres received'),
      burnt: quantity('Litres burnt'),
      unpriced: quantity('Litres with no price'),
      litresPerHour: ratio('Litres per running hour'),
      co2: quantity('Tonnes of CO2'),
      cost: amount('Cost'),
    },
    particulars: { date: particular('Date', ['log'], 'date') },
    sort: '-burnt',
  }),
  jobMargin: breakdown({
    service: 'marine',
    area: 'fleet',
    access: 'invoice.read',
    shows: ['Job', 'JobLog', 'Books'],
    name: 'job-margin',
    title: 'Job margin',
    question: 'Which jobs and customers make money?',
    summary: 'Set the revenue of the jobs that ran in a period against their services, parts and fuel',
    by: ['job', 'customer'],
    filters: { ...overDays, divisionId: rowId, customerId: rowId, status: JobStatus.optional() },
    figures: {
      jobs: count('Jobs', { notBy: 'job' }),
      revenue: amount('Revenue'),
      services: amount('Services'),
      parts: amount('Parts'),
      fuel: amount('Fuel'),
      margin: amount('Margin'),
      marginRate: ratio('Margin, %'),
      unpricedLitres: quantity('Litres with no price'),
    },
    particulars: {
      title: particular('Title', ['job']),
      customerName: particular('Customer', ['job']),
      status: particular('Status', ['job'], 'word'),
    },
    sort: '-margin',
  }),
  vesselCosts: breakdown({
    service: 'billing',
    area: 'fleet',
    access: 'finance.read',
    alsoNeeds: ['asset.read', 'work-order.read', 'job-log.read', 'insurance.read', 'vendor-bill.read'],
    shows: ['Books'],
    name: 'vessel-costs',
    title: 'Cost of each vessel',
    question: 'What does each vessel cost to run, beside what she earns?',
    summary: "Sum each vessel's maintenance, fuel, insurance, direct bills and other costs",
    by: ['vessel'],
    filters: { ...overDays, divisionId: rowId },
    figures: {
      maintenance: amount('Maintenance'),
      fuel: amount('Fuel'),
      insurance: amount('Insurance'),
      bills: amount('Direct bills'),
      other: amount('Other costs'),
      cost: amount('Cost'),
      revenue: { ...amount('Revenue'), schema: computed.nullable().describe('Null for a user limited to vessels') },
      unpricedLitres: quantity('Litres with no price'),
    },
    particulars: {},
    sort: '-cost',
  }),
};
