import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { items, quoteImport, quoteRequests, vendors, warehouses } from '@fairlead/contracts';

/**
 * What a small towage company brings with it: a file here for each kind of import, under the kind's name. Rows name
 * records of the kinds before them.
 */
export const fileOf = ({ name }) => readFileSync(join(__dirname, `${name}.csv`), 'utf8').trimEnd();

/** Quotes answer a request, which has no import and gets its number as it is raised. So this raises it first. */
export async function fileToSend(kind, admin) {
  if (kind !== quoteImport) return fileOf(kind);
  const idOf = async ({ list }, code) => (await admin.all(list, { code }))[0].id;
  const { number } = await admin.call(quoteRequests.create, {
    warehouseId: await idOf(warehouses, 'MAIN'),
    vendorIds: [await idOf(vendors, 'SEAL')],
    lines: await Promise.all(
      ['OIL', '00311'].map(async (code) => ({ itemId: await idOf(items, code), quantity: '2' })),
    ),
  });
  return fileOf(kind).replaceAll('RFQ', number);
}
