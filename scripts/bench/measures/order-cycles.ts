import { purchaseOrders, stock } from '@fairlead/contracts';
import { untilHandled } from '../backlogs';
import type { Company } from '../company/company';
import { ITEMS_IN_SMALL_STORE } from '../company/masters';
import { ORDER_LINES, ORDERED_QUANTITY, runOrder } from '../company/stock-history';
import { assertRight, figure, type Finding } from '../findings';
import { against, type Peers } from '../peers';
import { millisecondsOf, percentile, timeByTurns, upTo } from '../timing';

const CLIENTS = 4;
const WARM_UP_SECONDS = 15;
const SECONDS = 45;
const READS = 300;

async function books({ admin, installation, smallStore }: Company): Promise<Record<string, number>> {
  const { totals } = await admin.call(stock.balances, { warehouseId: smallStore.warehouseId });
  const audited = "records.audit_entries WHERE record_type = 'purchase-order' AND action = 'received'";
  return {
    'Receipts in stock': Number(totals.onHand) / ORDER_LINES / ORDERED_QUANTITY,
    'Received orders': await installation.count("purchasing.purchase_orders WHERE status = 'received'"),
    'Receipts in the audit trail': await installation.count(audited),
  };
}

/** Returns the cycles a second. The clock stops when the last event has been handled. */
async function runCycles(company: Company, seconds: number): Promise<number> {
  const before = await books(company);
  const end = performance.now() + seconds * 1000;
  let cycles = 0;

  const client = async (): Promise<void> => {
    while (performance.now() < end) await runOrder(company, company.smallStore, cycles++, 'received');
  };
  const ms = await millisecondsOf(async () => {
    await Promise.all(upTo(CLIENTS).map(client));
    await untilHandled(company.installation);
  });

  for (const [what, count] of Object.entries(await books(company)))
    assertRight(what, count - Number(before[what]), cycles);
  return (cycles * 1000) / ms;
}

export async function orderCycles(company: Company, peers: Peers): Promise<Finding[]> {
  await runCycles(company, WARM_UP_SECONDS);
  const perSecond = await runCycles(company, SECONDS);
  const { words, met } = against(perSecond, peers.trytonCycles, (ratio) => ratio >= 15);
  return [
    {
      work: `Create, submit, approve and receive, ${CLIENTS} clients`,
      measured: `${figure(perSecond, 1)} cycles a second${words}`,
      target: "15 times Tryton's",
      met,
    },
  ];
}

export async function everydayReads({ buyer, smallStore }: Company, peers: Peers): Promise<Finding[]> {
  const ofSmallStore = { warehouseId: smallStore.warehouseId, limit: ITEMS_IN_SMALL_STORE };
  const reads = [
    async (): Promise<void> => assertRight('Orders', (await buyer.call(purchaseOrders.list, {})).items.length, 50),
    async (): Promise<void> => assertRight('Items', (await buyer.call(stock.balances, ofSmallStore)).items.length, 200),
  ];
  // Node compiles what it runs often, which on a server in use has long happened.
  await timeByTurns(READS, reads);
  const [orders = [], balances = []] = await timeByTurns(READS, reads);

  const findingOf = (work: string, times: number[], theirs: number | undefined, share: number): Finding => {
    const p50 = percentile(times, 0.5);
    const { words, met } = against(p50, theirs, (ratio) => ratio <= share);
    return { work, measured: `p50 ${figure(p50, 1)} ms${words}`, target: `${share} of Tryton's`, met };
  };
  return [
    findingOf('List of 50 orders', orders, peers.trytonOrdersMs, 0.4),
    findingOf('Stock of 200 items', balances, peers.trytonStockMs, 0.5),
  ];
}
