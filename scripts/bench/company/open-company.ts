import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { untilHandled } from '../backlogs';
import { assertRight } from '../findings';
import { Installation } from '../installation';
import { makeCharters } from './charters';
import { type Company, type Masters, SLICE, staffAt } from './company';
import type { Frame } from './copier';
import { makeInvoices } from './invoices';
import { addMasters, ITEMS_IN_SMALL_STORE, makeFrame } from './masters';
import { multiply, noteFrame } from './multiply';
import { makeOfficeWork } from './office-work';
import { makePaperwork } from './paperwork';
import { KEYS, makeReadings } from './readings';
import { makeRegisters } from './registers';
import { makeSafetyRecords } from './safety';
import { makeStockHistory } from './stock-history';
import { makeUpkeep } from './upkeep';
import { makeVessel } from './vessel';

interface Built {
  masters: Masters;
  frame: Frame;
}

function companyAt(installation: Installation, masters: Masters): Company {
  return { ...masters, ...staffAt(installation), installation };
}

/** A folder is kept for later runs once its build has come to the end. */
async function buildOnce(folder: string, build: () => Promise<Built>): Promise<Built> {
  const file = `${folder}.json`;
  if (!existsSync(file)) {
    console.log(`Building ${folder}`);
    await rm(folder, { recursive: true, force: true });
    await writeFile(file, JSON.stringify(await build()));
  }
  return JSON.parse(await readFile(file, 'utf8')) as Built;
}

async function buildFirstSlice(folder: string): Promise<Built> {
  const installation = await Installation.start(folder);
  const staff = staffAt(installation);
  const bare = await makeFrame(staff);
  await untilHandled(installation);
  const frame = await noteFrame(installation);

  const masters = await addMasters(staff.admin, bare);
  const company = { ...masters, ...staff, installation };
  const vessel = await makeVessel(company);
  await makeCharters(company, vessel);
  await makeUpkeep(company, vessel);
  await makeStockHistory(company);
  await makePaperwork(company, vessel);
  await makeSafetyRecords(company, vessel);
  await makeOfficeWork(company, vessel);
  await makeInvoices(company);
  await untilHandled(installation);
  await installation.stop();
  return { masters, frame };
}

async function check(installation: Installation, slices: number): Promise<void> {
  const inSlices = async (table: string, inFrame = 0): Promise<number> =>
    ((await installation.count(table)) - inFrame) / slices;
  assertRight('Items', await inSlices('inventory.items', ITEMS_IN_SMALL_STORE), SLICE.items + SLICE.itemsInLots);
  assertRight('Orders', await inSlices('purchasing.purchase_orders'), SLICE.orders);
  const movements = await inSlices('inventory.movements', ITEMS_IN_SMALL_STORE);
  assertRight('Movements, up to those needed', Math.min(movements, SLICE.movements), SLICE.movements);
  assertRight('Work orders', await inSlices('assets.work_orders'), SLICE.workOrders);
  assertRight('Daily logs', await inSlices('marine.job_logs'), SLICE.logs);
  assertRight('Invoices', await inSlices('billing.invoices'), SLICE.invoices);
  assertRight('Values', (await inSlices('telemetry.readings')) * KEYS, SLICE.values);
}

async function buildSlices(home: string, folder: string, slices: number): Promise<Built> {
  const first = join(home, 'first-slice');
  const built = await buildOnce(first, () => buildFirstSlice(first));
  await promisify(execFile)('cp', ['-a', first, folder]);

  const installation = await Installation.start(folder);
  await untilHandled(installation);
  await multiply(installation, built.frame, slices);
  const company = companyAt(installation, built.masters);
  await makeReadings(company, SLICE.values * slices);
  await untilHandled(installation);
  await installation.sql('VACUUM ANALYZE');
  await check(installation, slices);
  await makeRegisters(company, slices);
  await untilHandled(installation);
  await installation.doctor();
  await installation.stop();
  return built;
}

/** Starts Fairlead on a company of so many slices. */
export async function openCompany(home: string, slices: number, nodeFlags: string[] = []): Promise<Company> {
  const folder = join(home, `${slices}-slices`);
  const { masters } = await buildOnce(folder, () => buildSlices(home, folder, slices));

  const installation = await Installation.start(folder, nodeFlags);
  await untilHandled(installation);
  // As autovacuum would in time, and so that it does not start in the middle of a measurement.
  await installation.sql('VACUUM ANALYZE');
  return companyAt(installation, masters);
}
