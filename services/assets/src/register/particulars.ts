import { type AssetDraft, type Caller, holds } from '@fairlead/contracts';
import { decimal, plain, toAmount } from '@fairlead/money';
import { assign, forbidden, refused } from '@fairlead/service-kit';
import type { AssetEntity } from './asset.entity';

type Particulars = Omit<
  Partial<AssetDraft>,
  'parentId' | 'siteId' | 'divisionId' | 'categoryId' | 'modelId' | 'custodianId'
>;

/** To someone who may not see them the values look empty, and sending that back must not erase them. */
function withoutHiddenValues(given: Particulars, caller: Caller): Particulars {
  if (holds(caller, 'asset-value.read')) return given;
  const field = (['purchaseCost', 'residualValue'] as const).find((each) => given[each]);
  if (field) throw forbidden('forbidden', "Your roles don't show what assets cost. Leave this empty.", field);
  return { ...given, purchaseCost: undefined, residualValue: undefined };
}

/** Sets what a form and an import give alike. The asset has been placed already. */
export function setParticulars(asset: AssetEntity, given: Particulars, caller: Caller): void {
  const currency = caller.company.baseCurrency;
  const { purchaseCost, residualValue, usefulLifeYears, status, ...plainFields } = withoutHiddenValues(given, caller);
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
