import type { AssetDraft } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { assign, refused } from '@fairlead/service-kit';
import type { AssetEntity } from './asset.entity';

type Particulars = Omit<Partial<AssetDraft>, 'parentId' | 'siteId' | 'divisionId' | 'categoryId' | 'custodianId'>;

/** Sets what a form and an import give alike. The asset has been placed already. */
export function setParticulars(asset: AssetEntity, given: Particulars, currency: string): void {
  const { purchaseCost, residualValue, usefulLifeYears, status, ...plainFields } = given;
  if (status && !asset.active) throw refused('retired-asset', `${asset.label} is retired. Reinstate it.`, 'status');

  if (asset.version === 0 && asset.parentId) asset.kind = 'component';
  assign(asset, {
    ...plainFields,
    status,
    purchaseCost: purchaseCost && toAmount(purchaseCost, currency),
    residualValue: residualValue && toAmount(residualValue, currency),
    usefulLifeYears: usefulLifeYears && plain(usefulLifeYears),
  });

  const cost = asset.purchaseCost ?? '0';
  if (decimal(asset.residualValue ?? '0').greaterThan(cost)) {
    throw refused('residual-above-cost', `The residual value can't be above the cost of ${cost}.`, 'residualValue');
  }
}
