import { lookUpApprovers, submitForApproval } from '@fairlead/approvals';
import type { Amendment } from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, type Call, clock, known, personOf, type Problem, refused, select } from '@fairlead/service-kit';
import { assertAccounts, goesOverBudget } from '../budgets/budget-check';
import { lookUpCatalogue } from '../purchase-orders/catalogue';
import { lookUpRate } from '../purchase-orders/exchange-rate';
import { noPrice } from '../purchase-orders/no-price';
import { orderMatrix } from '../purchase-orders/order-matrix';
import { setBaseTotal, setTerms, setVendor } from '../purchase-orders/order-terms';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { netInBase, quoteRuleOf, waiverOf } from '../quotes/quote-rule';
import { VendorEntity, vendorToBuyFrom } from '../vendors/vendor.entity';
import { amendedLines } from './amended-lines';
import { differences } from './differences';
import { RevisionEntity, type Terms, termsOf } from './revision.entity';

/** Why a revision can't be, given what has arrived on the order's present lines. */
export function whatHasArrived({ lines }: Terms, { before, after, atMost }: RevisionEntity): Problem | undefined {
  const line = lines.find(({ id, receivedQuantity }) =>
    decimal(receivedQuantity).greaterThan(atMost[id] ?? receivedQuantity),
  );
  if (!line) return undefined;

  const arrived = `${`${line.receivedQuantity} ${line.unitCode}`.trim()} of ${line.itemName} have arrived`;
  if (before.vendorId !== after.vendorId || before.currency !== after.currency) {
    const detail = `${arrived}, so the vendor and the currency can't change. Close this order and raise another.`;
    return refused('goods-arrived', detail, before.vendorId === after.vendorId ? 'currency' : 'vendorId');
  }
  const at = after.lines.findIndex(({ id }) => id === line.id);
  return refused(
    'below-received',
    `${arrived}. Keep at least that on the order.`,
    at < 0 ? 'lines' : `lines.${at}.quantity`,
  );
}

/** Works an amendment out on a copy of the order, which is never saved. */
export async function propose(
  amendment: Amendment,
  copy: PurchaseOrderEntity,
  number: number,
  call: Call,
): Promise<RevisionEntity> {
  const before = termsOf(copy);
  const freeBefore = copy.unpricedLines.map(({ id }) => id);
  const lines = amendedLines(copy, amendment.lines);
  await assertAccounts(call, amendment.lines ?? []);

  const vendor = await select(call.db, VendorEntity, { id: amendment.vendorId ?? copy.vendorId }).getOne();
  setVendor(copy, known(vendor, 'vendor', 'vendorId'));
  copy.currency = amendment.currency ?? copy.currency;
  if (copy.currency !== before.currency) copy.exchangeRate = await lookUpRate(copy.currency, call);
  setTerms(copy, { ...amendment, lines }, await lookUpCatalogue({ warehouseId: copy.warehouseId, lines }, call));
  setBaseTotal(copy, call.caller.company.baseCurrency);
  copy.revision = number;

  const found = differences(before, copy);
  if (found.changes.length === 0) {
    throw refused('nothing-changed', `This leaves ${copy.number} as it is. Change something first.`);
  }
  if (found.changes.some(({ needsApproval }) => needsApproval)) {
    await vendorToBuyFrom(call, copy.vendorId);
    // Or an order could be raised small and amended past the rule. One that was above it already has met it.
    const hasMetRule = copy.vendorId === before.vendorId && (await quoteRuleOf(call)).appliesTo(netInBase(before));
    if (!hasMetRule) await waiverOf(call, copy, amendment.reason, 'reason');
    const [approvers, understated] = [await lookUpApprovers(call, orderMatrix), copy.unpricedLines.length > 0];
    const overBudget = await goesOverBudget(call, copy, copy.exchangeRate ?? '1');
    await submitForApproval(call, copy, copy.baseTotal ?? copy.total, approvers, { understated, overBudget });
    const unpriced = copy.unpricedLines.find(({ id }) => !freeBefore.includes(id));
    if (unpriced && !copy.isWaiting && !amendment.despiteNoPrice) throw noPrice(unpriced);
  }

  return assign(new RevisionEntity(), {
    ...found,
    orderId: copy.id,
    revision: number,
    amendedBy: personOf(call.caller),
    amendedAt: clock.instant(),
    reason: amendment.reason,
    before,
    after: termsOf(copy),
  });
}
