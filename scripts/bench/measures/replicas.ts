import { rm } from 'node:fs/promises';
import { type Company, type Masters, nth, staffAt } from '../company/company';
import { makeFrame } from '../company/masters';
import { figure, type Finding } from '../findings';
import { Installation } from '../installation';
import type { Peers } from '../peers';
import { User } from '../user';
import { flood } from './ingest';
import { orderCycles } from './order-cycles';

const REPLICAS = 2;

/** A cycle's first two steps go through one gateway, and its last two through the next. */
function companyAt(installation: Installation, masters: Masters): Company {
  const staff = staffAt(installation);
  const atNextGateway = ({ email }: User): User => new User(nth(installation.gatewayUrls, 1), email);
  const [approver, storekeeper] = [atNextGateway(staff.approver), atNextGateway(staff.storekeeper)];
  return { ...masters, ...staff, approver, storekeeper, installation };
}

/** Each load counts what it has left behind, and ends the run if anything is lost or doubled. So does the doctor. */
async function underLoad(layout: string, company: Company, peers: Peers): Promise<Finding[]> {
  console.log(`Measuring ${layout}`);
  const { installation } = company;
  const rates = [...(await orderCycles(company, peers)), ...(await flood(company, peers))];
  const megabytes = await installation.megabytes();
  await installation.doctor();
  await installation.stop();

  const rows = [...rates, { work: 'The books afterwards', measured: `In order, with ${figure(megabytes)} MB in use` }];
  const target = 'Nothing lost or doubled';
  return rows.map(({ work, measured }) => ({ work: `${work}: ${layout}`, measured, target, met: true }));
}

/** Puts the same loads on one new company twice, so that the difference is what the replicas cost. */
export async function replicas(folder: string, peers: Peers): Promise<Finding[]> {
  await rm(folder, { recursive: true, force: true });
  const single = await Installation.start(folder);
  const masters = await makeFrame(staffAt(single));
  const inOneProcess = await underLoad('one process', companyAt(single, masters), peers);

  const served = await Installation.serve(folder, REPLICAS);
  return [...inOneProcess, ...(await underLoad(`${REPLICAS} replicas`, companyAt(served, masters), peers))];
}
