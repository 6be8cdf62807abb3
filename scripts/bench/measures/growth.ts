import { randomUUID } from 'node:crypto';
import {
  API_ROOT,
  assignments,
  compliance,
  crew,
  type HttpCall,
  type Operation,
  readiness,
  statements,
  toHttpCall,
} from '@fairlead/contracts';
import { Browsers } from '@fairlead/testing';
import { type Company, nth } from '../company/company';
import { assertRight, figure, type Finding } from '../findings';
import { percentile, timeByTurns } from '../timing';
import { emptyLists, listCases, searchCases } from './list-cases';

const GLANCE_ROUNDS = 5;
const ROUNDS = 40;
/** A case whose median grows less than this at a glance is not timed further. */
const SUSPECT_GROWTH = 1.4;
const ALLOWED_GROWTH = 2;
const MOST_REQUESTS = 6;

export interface Growth {
  name: string;
  large: number;
  tenth: number;
}

export function growthOf({ large, tenth }: Growth): number {
  return large / tenth;
}

export function inWords(growth: Growth): string {
  const { name, large, tenth } = growth;
  return `${name}: ${figure(large, 1)} ms, ${figure(growthOf(growth), 1)} times ${figure(tenth, 1)}`;
}

async function timeBoth(
  companies: Company[],
  calls: (string | HttpCall)[],
  rounds: number,
  share: number,
): Promise<Omit<Growth, 'name'>> {
  const opening = companies.map(
    ({ admin }) =>
      () =>
        Promise.all(calls.map((call) => admin.read(call))),
  );
  const [large = [], tenth = []] = await timeByTurns(rounds, opening);
  return { large: percentile(large, share), tenth: percentile(tenth, share) };
}

/** One row of the table for many cases. Each that misses is printed. */
async function findingFor(work: string, companies: Company[], urls: string[]): Promise<Finding> {
  const timed: Growth[] = [];
  for (const name of urls) {
    const glance = { name, ...(await timeBoth(companies, [name], GLANCE_ROUNDS, 0.5)) };
    const isSuspect = growthOf(glance) >= SUSPECT_GROWTH;
    timed.push(isSuspect ? { name, ...(await timeBoth(companies, [name], ROUNDS, 0.95)) } : glance);
  }
  const misses = timed.filter((each) => growthOf(each) > ALLOWED_GROWTH);
  for (const miss of misses) console.log(`  ${inWords(miss)}`);

  const slowest = Math.max(...timed.map(({ large }) => large));
  const worst = Math.max(...timed.map(growthOf));
  return {
    work,
    measured: `${urls.length - misses.length} of ${urls.length} within; worst ${figure(worst, 1)} times, slowest ${figure(slowest)} ms`,
    target: "p95 twice the tenth's",
    met: misses.length === 0,
  };
}

/** Timed as it is, and then just after a change to one seafarer, which ends some of what marine has kept. */
async function ofFleet(work: string, list: Operation, companies: Company[]): Promise<Finding[]> {
  const { url } = toHttpCall(list, {});
  const steps = [];
  for (const { admin } of companies) {
    const { id } = nth((await admin.call(crew.list, {})).items, 0);
    steps.push(
      () => admin.call(crew.update, { id, address: randomUUID() }),
      () => admin.read(url),
    );
  }
  const unchanged = await timeBoth(companies, [url], ROUNDS, 0.5);
  const [, large = [], , tenth = []] = await timeByTurns(ROUNDS, steps);
  return [
    { name: 'unchanged', ...unchanged },
    { name: 'after a change', large: percentile(large, 0.5), tenth: percentile(tenth, 0.5) },
  ].map((timed) => {
    return { work, measured: inWords(timed), target: "p50 twice the tenth's", met: growthOf(timed) <= ALLOWED_GROWTH };
  });
}

export async function fleetLists(companies: Company[]): Promise<Finding[]> {
  return [
    ...(await ofFleet('The compliance hub', compliance.findings, companies)),
    ...(await ofFleet('The fleet board', readiness.board, companies)),
    ...(await ofFleet('Days aboard', assignments.daysAboard, companies)),
  ];
}

export async function lists(large: Company, tenth: Company): Promise<Finding[]> {
  const companies = [large, tenth];
  console.log(`  Timed empty: ${(await emptyLists(large)).join(' ')}`);
  return [
    await findingFor('Every list, sort and filter', companies, await listCases(large)),
    await findingFor('Search', companies, searchCases),
    ...(await fleetLists(companies)),
  ];
}

async function requestsOfDashboard({ installation, admin }: Company): Promise<HttpCall[]> {
  const browsers = await Browsers.launch(installation.url);
  const storageState = await (await browsers.signedIn(admin)).context().storageState();
  const page = await browsers.newPage({ storageState });
  const calls: HttpCall[] = [];
  page.on('request', (request) => {
    const body = (request.postDataJSON() ?? undefined) as HttpCall['body'];
    calls.push({ method: body ? 'POST' : 'GET', url: request.url().replace(installation.url, ''), body });
  });
  await page.goto('/dashboard');
  await page.getByText(/\d+ of \d+ ready/).waitFor();
  await page.waitForLoadState('networkidle');
  assertRight('Parts that failed', await page.getByText('Not available just now').count(), 0);
  await browsers.close();
  return calls.filter(({ url }) => url.startsWith(API_ROOT));
}

/** All that an administrator's browser asks for, at once, until the last answer is in. */
export async function dashboard(large: Company, tenth: Company): Promise<Finding[]> {
  const calls = await requestsOfDashboard(large);
  const timed = { name: 'p95', ...(await timeBoth([large, tenth], calls, ROUNDS, 0.95)) };
  const met = growthOf(timed) <= ALLOWED_GROWTH;
  return [
    {
      work: "The dashboard's requests",
      measured: String(calls.length),
      target: `At most ${MOST_REQUESTS}`,
      met: calls.length <= MOST_REQUESTS,
    },
    { work: 'Dashboard', measured: inWords(timed), target: "p95 twice the tenth's", met },
  ];
}

const ALLOWED_GROWTH_OF_RESULT = 3;

/** The companies' books end today, so this is their latest year. */
export async function profitByVessel(large: Company, tenth: Company): Promise<Finding[]> {
  const { url } = toHttpCall(statements.profitAndLoss, { period: 'last-12-months', by: 'vessel' });
  const timed = { name: 'p50', ...(await timeBoth([large, tenth], [url], ROUNDS, 0.5)) };
  const met = growthOf(timed) <= ALLOWED_GROWTH_OF_RESULT;
  return [{ work: "A year's profit and loss by vessel", measured: inWords(timed), target: "3 times the tenth's", met }];
}
