import {
  type Input,
  type LineTerms,
  numbersOf,
  type OrderDraft,
  printedDay,
  type QuotedPrice,
  type QuoteRequest,
  quoteRequests,
} from '@fairlead/contracts';
import { decimal } from '@fairlead/money';
import { assign, type Call, conflict, Handles, personOf, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { itemIdsOf, latestPrices } from '../prices/purchase-price.entity';
import type { Catalogue } from '../purchase-orders/catalogue';
import { type Destination, lookUpDestination } from '../purchase-orders/destination';
import { newDraft } from '../purchase-orders/drafts';
import type { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { followOrderLine, lockRequisitions } from '../requisitions/following';
import type { RequisitionEntity, RequisitionLineEntity } from '../requisitions/requisition.entity';
import { type Goods, goodsFor } from './alternatives';
import { arrivalOf, type Basis, passesOverCheapest, priceOn, type Share, totalOfAward } from './comparison';
import { type AsOf, QuoteRequestEntity, requestLifecycle, type RequestLineEntity } from './quote-request.entity';
import { answered, basisOf, hasLiveOrders, ratesToday, showRequest } from './quote-requests.queries';
import { quoteRuleOf } from './quote-rule';
import { type QuoteEntity, quoteFrom, quotesOf } from './quote.entity';
import { withdrawRequestMail } from './request-mail.handlers';

type Award = Input<typeof quoteRequests.award>;
/** Each of its lines has its goods in the same place. */
type Won = Share<RequestLineEntity> & { offer: QuoteEntity; goods: Goods[] };

/** The look-ups hold for this version only. */
interface Prepared {
  destination: Destination;
  asOf: AsOf;
  version: number;
}

async function prepareAward({ id, version, awards }: Award, call: Call): Promise<Prepared> {
  const request = await call.get(QuoteRequestEntity, id);
  requestLifecycle.assertCan('award', request);
  const asOf = await ratesToday(call, answered(await quotesOf(call, request)));
  const destination = await lookUpDestination({ ...request, lines: [...request.lines, ...awards] }, call);
  return { destination, asOf, version: version ?? request.version };
}

function sharesOf(
  { awards }: Award,
  request: QuoteRequestEntity,
  quotes: readonly QuoteEntity[],
  catalogue: Catalogue,
): Won[] {
  const left = new Map(request.lines.map((line) => [line.id, line]));
  const shares = new Map<string, Won>();
  for (const [at, { lineId, vendorId, itemId }] of awards.entries()) {
    const line = left.get(lineId);
    if (!line)
      throw refused(
        'unknown-line',
        `This is not a line of ${request.number}, or is awarded twice.`,
        `awards.${at}.lineId`,
      );
    left.delete(lineId);
    const offer = quoteFrom(quotes, vendorId, `awards.${at}.vendorId`);
    const price = priceOn(offer, lineId);
    if (!price) {
      throw refused('not-quoted', `${offer.vendorName} has not quoted for ${line.itemName}.`, `awards.${at}.vendorId`);
    }
    const share = shares.get(vendorId) ?? { offer, lines: [], goods: [] };
    share.lines.push(line);
    share.goods.push(goodsFor(line, price, itemId, catalogue, `awards.${at}.itemId`));
    shares.set(vendorId, share);
  }
  return [...shares.values()];
}

function assertStillOffered(shares: readonly Won[], { date, rates }: Basis, despiteExpiry = false): void {
  for (const { offer } of shares) {
    const { vendorName, currency, validUntil } = offer;
    if (!rates[currency]) {
      throw refused(
        'missing-exchange-rate',
        `${vendorName} quotes in ${currency}, which has no exchange rate. Add one first.`,
      );
    }
    if (despiteExpiry || validUntil === null || validUntil >= date) continue;
    const detail = `The quote of ${vendorName} ran out on ${printedDay(validUntil)}. Confirm that it still stands.`;
    throw refused('quote-expired', detail, 'despiteExpiry');
  }
}

/** What a line's requisition still wants of it. A colleague may have sent or ordered some since the vendors were asked. */
function needBehind(
  line: RequestLineEntity,
  { warehouseId }: QuoteRequestEntity,
  requisitions: readonly RequisitionEntity[],
): { requisition: RequisitionEntity; asked: RequisitionLineEntity; quantity: string } | undefined {
  const requisition = requisitions.find(({ id }) => id === line.requisitionId);
  if (!requisition) return undefined;
  // An edit of a requisition gives its lines new ids.
  const asked =
    requisition.lines.find(({ id }) => id === line.requisitionLineId) ??
    requisition.lines.find(({ itemId, itemName }) =>
      line.itemId ? itemId === line.itemId : itemName === line.itemName,
    );
  if (asked?.status !== 'open' || requisition.warehouseId !== warehouseId) {
    const detail = `${requisition.number} no longer waits for ${line.itemName}. Leave that line out of the award.`;
    throw conflict('already-supplied', detail, 'awards');
  }
  const open = requisition.openQuantityOf(asked);
  const isPartSupplied = decimal(open).lessThan(asked.quantity) && decimal(open).lessThan(line.quantity);
  return { requisition, asked, quantity: isPartSupplied ? open : line.quantity };
}

function instructionsFor({ offer, lines }: Won, { number }: QuoteRequestEntity): string {
  const quoted = `As in your quote${offer.reference ? ` ${offer.reference}` : ''} for ${number}.`;
  const instead = lines.flatMap(({ id, itemName }) => {
    const alternative = priceOn(offer, id)?.alternative;
    return alternative ? `In place of ${itemName}: ${alternative}` : [];
  });
  return [quoted, ...instead].join('\n').slice(0, 2000);
}

async function raiseOrder(
  work: UnitOfWork,
  request: QuoteRequestEntity,
  share: Won,
  {
    destination,
    requisitions,
    waiver,
  }: { destination: Destination; requisitions: RequisitionEntity[]; waiver: string | null },
): Promise<PurchaseOrderEntity> {
  const { offer, lines, goods } = share;
  const { vendorId, currency, freight, discountRate } = offer;
  const needs = lines.map((line) => needBehind(line, request, requisitions));
  const last = await latestPrices(work, itemIdsOf(goods), { 'price.vendor_id = :value': vendorId });
  const terms = lines.map(({ id, quantity }, at): LineTerms => {
    const { itemId, description } = goods[at] as Goods;
    const price = priceOn(offer, id) as QuotedPrice;
    const expectedOn = arrivalOf(offer, price, work.today);
    const { unitPrice } = price;
    const taxRate = last.get(itemId)?.taxRate;
    return {
      itemId,
      description,
      quantity: needs[at]?.quantity ?? quantity,
      unitPrice,
      discountRate,
      taxRate,
      expectedOn,
    };
  });
  const { warehouseId, port: deliveryAddress, neededBy } = request;
  const expectedOn = terms
    .map((line) => line.expectedOn ?? neededBy)
    .sort()
    .at(-1);
  const draft: OrderDraft = {
    ...{ vendorId, warehouseId, currency, freight, deliveryAddress, expectedOn },
    instructions: instructionsFor(share, request),
    lines: terms.map((line) => (line.expectedOn === expectedOn ? { ...line, expectedOn: null } : line)),
  };

  const order = await newDraft(work, { ...destination, draft });
  const served = [...new Set(needs.flatMap((need) => need?.requisition ?? []))];
  const substitutes = lines.flatMap(({ itemId: askedItemId }, at) => {
    const itemId = goods[at]?.itemId;
    return askedItemId && itemId && itemId !== askedItemId ? { askedItemId, itemId } : [];
  });
  assign(order, {
    projectId: request.projectId,
    projectNumber: request.projectNumber,
    sourcing: { requestId: request.id, requestNumber: request.number, waiver, substitutes },
    requisitions: served.map(({ id, number }) => ({ id, number })),
    // Whoever asked for the goods is a requester of the order too, and so can't approve it.
    requesterIds: [...new Set([...order.requesterIds, ...served.map(({ raisedBy }) => raisedBy.id)])],
  });
  await work.save(order);
  order.lines.forEach(({ id: orderLineId }, at) => {
    assign(lines[at] as RequestLineEntity, { awardedVendorId: vendorId, orderLineId });
    const need = needs[at];
    if (need) followOrderLine(need.requisition, need.asked, order, orderLineId);
  });
  return order;
}

@Controller()
export class AwardingHandlers {
  @Handles(quoteRequests.award, prepareAward)
  async award(award: Award, work: UnitOfWork, { destination, asOf, version }: Prepared): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, { id: award.id, version });
    const quotes = await quotesOf(work, request);
    const shares = sharesOf(award, request, quotes, destination.catalogue);
    const basis = basisOf(request, asOf, work.caller);
    const reason = award.reason?.length ? award.reason : null;

    assertStillOffered(shares, basis, award.despiteExpiry);
    if (!reason && passesOverCheapest(shares, answered(quotes), basis)) {
      throw refused(
        'reason-required',
        'This passes over a cheaper offer. Say why, for whoever approves the order.',
        'reason',
      );
    }
    const rule = await quoteRuleOf(work);
    const waiver = rule.waiverFor(totalOfAward(shares, basis), request.quotedCount, reason, 'reason');

    const requisitions = await lockRequisitions(
      work,
      request.requisitions.map(({ id }) => id),
    );
    const orders: PurchaseOrderEntity[] = [];
    for (const share of shares)
      orders.push(await raiseOrder(work, request, share, { destination, requisitions, waiver }));
    await work.saveAll(
      requisitions.map((each) => each.sumUp()),
      'ordered',
    );
    await withdrawRequestMail(work, request, 'awarded');

    assign(request, { status: 'awarded', reason, awardedBy: personOf(work.caller), awardedAsOf: asOf });
    request.orders = orders.map(({ id, number }) => ({ id, number }));
    return showRequest(work, await work.save(request, 'awarded', waiver ? 'override' : undefined));
  }

  @Handles(quoteRequests.reopen)
  async reopen(input: Input<typeof quoteRequests.reopen>, work: UnitOfWork): Promise<QuoteRequest> {
    const request = await work.lock(QuoteRequestEntity, input);
    requestLifecycle.assertCan('reopen', request);
    if (await hasLiveOrders(work, request)) {
      throw conflict('wrong-state', `Cancel ${numbersOf(request.orders)} first, or the goods would be ordered twice.`);
    }
    for (const line of request.lines) assign(line, { awardedVendorId: null, orderLineId: null });
    assign(request, { status: 'open', reason: null, awardedBy: null, awardedAsOf: null, orders: [] });
    return showRequest(work, await work.save(request, 'reopened'));
  }
}
