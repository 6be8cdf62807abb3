import { insurancePolicyImport, reaches } from '@fairlead/contracts';
import {
  type BatchOf,
  CodeIndex,
  countsOf,
  type ImportCounts,
  Imports,
  type Outcome,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { lockOwnPolicy, savePolicy } from './policies.handlers';
import { PolicyEntity } from './policy.entity';

@Controller()
export class PolicyImportHandlers {
  /** A renewal may keep its number, and one number may stand for several kinds of cover. */
  @Imports(insurancePolicyImport)
  async import(batch: BatchOf<typeof insurancePolicyImport>, work: UnitOfWork): Promise<ImportCounts> {
    const keyOf = ({ number, kind, startsOn }: Pick<PolicyEntity, 'number' | 'kind' | 'startsOn'>): string =>
      `${kind} ${startsOn} ${number.toLowerCase()}`;
    const assets = new CodeIndex(await findNamed(work, AssetEntity, { codes: batch.column('assetCodes').flat() }));
    const numbered = await work.lockAll(PolicyEntity, 'lower(record.number) = ANY(:numbers) AND NOT record.withdrawn', {
      numbers: batch.column('number').map((number) => number.toLowerCase()),
    });
    const inReach = numbered.filter((policy) => reaches(work.caller, policy.describe()));
    const existing = new Map(inReach.map((policy) => [keyOf(policy), policy]));

    const outcomes = await batch.accept(async ({ assetCodes, ...terms }, number): Promise<Outcome> => {
      batch.assertFirst(number, keyOf(terms), 'number');
      const assetIds = assetCodes.map((code) => assets.known(code, 'asset', 'assetCodes').id);

      const known = existing.get(keyOf(terms));
      await savePolicy(work, known ? await lockOwnPolicy(work, known) : new PolicyEntity(), { ...terms, assetIds });
      return known ? 'updated' : 'created';
    });
    return countsOf(outcomes);
  }
}
