import { setTimeout as delay } from 'node:timers/promises';
import {
  API_ROOT,
  deviceReadings,
  importKinds,
  isReport,
  type Operation,
  operations,
  pathFields,
  purchaseOrders,
  toHttpCall,
} from '@fairlead/contracts';
import { type Company, nth } from '../company/company';
import { assertRight, figure, type Finding } from '../findings';
import { millisecondsOf } from '../timing';
import { type Growth, growthOf, inWords } from './growth';
import { fieldsOf } from './list-cases';

/** Ten times the rows, and a fifth more for the noise of a single timing. */
const ALLOWED_GROWTH = 12;
const ALLOWED_MEMORY_GROWTH = 1.25;
/** What is quicker than this in the large company is timed again, and its best time counts. */
const QUICK_MS = 2000;

function groupingsOf(report: Operation): string[] {
  const groupings = fieldsOf(report).by?.enum?.map((by) => `by=${String(by)}`) ?? [''];
  return groupings.map((grouping) => `${API_ROOT}${String(report.path)}?${grouping}`);
}

const reportCases = operations.filter(isReport).flatMap(groupingsOf);
const exportCases = [
  ...operations
    .filter((operation) => operation.sheet && pathFields(operation).length === 0)
    .flatMap(groupingsOf)
    .map((url) => `${url}&format=csv`),
  ...groupingsOf(purchaseOrders.list).map((url) => `${url}&format=xlsx`),
  ...importKinds.flatMap((kind) => (kind.export ? toHttpCall(kind.export, {}).url : [])),
];

/** Any logger but the first has 370,000 values in the large company. */
function readingsExportOf({ loggers }: Company): string {
  return toHttpCall(deviceReadings.list, { id: nth(loggers, loggers.length - 1).id, format: 'csv' }).url;
}

async function timeBoth(large: Company, tenth: Company, name: string): Promise<Growth> {
  const once = async (): Promise<Growth> => ({
    name,
    tenth: await millisecondsOf(() => tenth.admin.read(name)),
    large: await millisecondsOf(() => large.admin.read(name)),
  });
  const first = await once();
  const second = first.large < QUICK_MS ? await once() : first;
  return { name, tenth: Math.min(first.tenth, second.tenth), large: Math.min(first.large, second.large) };
}

async function findingFor(work: string, large: Company, tenth: Company, urls: string[]): Promise<Finding> {
  const timed: Growth[] = [];
  for (const url of urls) {
    const growth = await timeBoth(large, tenth, url);
    if (growth.large > QUICK_MS || growthOf(growth) > ALLOWED_GROWTH) console.log(`  ${inWords(growth)}`);
    timed.push(growth);
  }
  const within = timed.filter((each) => growthOf(each) <= ALLOWED_GROWTH).length;
  const [worst, slowest] = [Math.max(...timed.map(growthOf)), Math.max(...timed.map((each) => each.large))];
  return {
    work,
    measured: `${within} of ${urls.length} within; worst ${figure(worst, 1)} times, slowest ${figure(slowest / 1000, 1)} s`,
    target: `Grows as its rows (${ALLOWED_GROWTH} times)`,
    met: within === urls.length,
  };
}

async function peakMegabytes({ installation }: Company, during: Promise<unknown>): Promise<number> {
  const ended = Promise.allSettled([during]).then(() => true);
  let peak = 0;
  while (!(await Promise.race([ended, delay(500, false)]))) peak = Math.max(peak, await installation.megabytes());
  return peak;
}

export async function reports(large: Company, tenth: Company): Promise<Finding[]> {
  return [await findingFor('Every report, by each grouping', large, tenth, reportCases)];
}

export async function exported(large: Company, tenth: Company): Promise<Finding[]> {
  const lines = await tenth.admin.read(`${API_ROOT}/purchase-orders?format=csv`);
  assertRight('Orders exported', lines - 1, await tenth.installation.count('purchasing.purchase_orders'));

  const timing = findingFor('Every export', large, tenth, [...exportCases, readingsExportOf(large)]);
  const [ours, tenths] = await Promise.all([peakMegabytes(large, timing), peakMegabytes(tenth, timing)]);
  return [
    await timing,
    {
      work: 'Peak memory during those exports',
      measured: `${figure(ours)} MB, ${figure(ours / tenths, 2)} times ${figure(tenths)}`,
      target: `Flat (${ALLOWED_MEMORY_GROWTH} times the tenth's)`,
      met: ours <= ALLOWED_MEMORY_GROWTH * tenths,
    },
  ];
}
