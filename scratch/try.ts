import { SLICE } from '../scripts/bench/company/company';
import { openCompany } from '../scripts/bench/company/open-company';
import { emptyLists, listCases } from '../scripts/bench/measures/list-cases';
Object.assign(SLICE, {
  orders: 60,
  movements: 1070,
  items: 200,
  invoices: 20,
  values: 10000,
  crew: 2,
  permits: 2,
  assets: 2,
  workOrders: 4,
  jobs: 10,
  logs: 100,
  otherDocuments: 2,
});
(async () => {
  const c = await openCompany('/tmp/data/try', 2);
  console.log(await emptyLists(c));
  for (const u of await listCases(c)) await c.admin.read(u).catch((e) => console.log(e.message));
  await c.installation.stop();
})().catch((e) => {
  console.log(e);
  process.exit(1);
});
