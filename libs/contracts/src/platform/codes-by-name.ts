import { z } from 'zod';
import { type Query, query } from './operation';
import type { ServiceName } from './service-names';

const namesSought = z.object({ names: z.array(z.string()) });
const codesFound = z.array(z.object({ name: z.string(), code: z.string() }));

export type CodesByName = Query<typeof namesSought, typeof codesFound>;

function inRegister(service: ServiceName, type: string): CodesByName {
  return query({
    summary: `Find the code of each ${type} that an imported file calls by its name`,
    subject: `${service}.codes-by-name.${type}`,
    access: 'internal',
    input: namesSought,
    output: codesFound,
  });
}

/** By the field in which an import names a record of that register. */
export const codesByName = {
  assetCode: inRegister('assets', 'asset'),
  crewCode: inRegister('marine', 'crew-member'),
  customerCode: inRegister('billing', 'customer'),
  itemCode: inRegister('inventory', 'item'),
  rankCode: inRegister('marine', 'rank'),
  siteCode: inRegister('assets', 'site'),
  unitCode: inRegister('inventory', 'unit'),
  vendorCode: inRegister('purchasing', 'vendor'),
  vesselCode: inRegister('marine', 'vessel'),
  warehouseCode: inRegister('inventory', 'warehouse'),
};
