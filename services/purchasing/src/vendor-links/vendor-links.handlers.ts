import {
  company,
  type Input,
  printedDay,
  vendorLinks,
  type VendorsOrder,
  type VendorsRequest,
} from '@fairlead/contracts';
import { type Call, clock, type Context, forbidden, Handles, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { DateTime } from 'luxon';
import { takeStock } from '../purchase-orders/order-progress';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { orderLifecycle } from '../purchase-orders/purchase-order.lifecycle';
import { saveOrders } from '../purchase-orders/save-order';
import { takeQuote } from '../quotes/answering.handlers';
import { QuoteRequestEntity } from '../quotes/quote-request.entity';
import { QuoteEntity } from '../quotes/quote.entity';
import { boundToOrder, signedFor } from './links';

type Links = typeof vendorLinks;

const DAYS_TO_CONFIRM = 30;

function quoteBehind(context: Context, token: string): Promise<QuoteEntity> {
  return signedFor(context, { purpose: 'quote', entity: QuoteEntity, token }, (_quote, to) => to);
}

function orderBehind(context: Context, token: string): Promise<PurchaseOrderEntity> {
  return signedFor(context, { purpose: 'order', entity: PurchaseOrderEntity, token }, boundToOrder);
}

async function companyName(call: Call): Promise<string> {
  return (await call.ask(company.letterhead, {})).name;
}

/** The token is checked first, so that a stranger makes no other service work. */
async function prepareQuote({ token }: { token: string }, call: Call): Promise<string> {
  await quoteBehind(call, token);
  return companyName(call);
}

async function prepareOrder({ token }: { token: string }, call: Call): Promise<string> {
  await orderBehind(call, token);
  return companyName(call);
}

/** Whether it was awarded or cancelled is not the vendor's to know. */
async function lockOpenRequest(work: UnitOfWork, token: string): Promise<[QuoteRequestEntity, QuoteEntity]> {
  const { requestId } = await quoteBehind(work, token);
  const request = (await work.lockByIds(QuoteRequestEntity, [requestId]))[0] as QuoteRequestEntity;
  if (request.status !== 'open')
    throw forbidden('link-closed', `${request.number} is closed, and takes no more quotes.`);
  if (clock.instant() > request.closesAt) {
    const detail = `Quotes for ${request.number} were due by ${printedDay(request.replyBy)}. Ask the buyer for more time.`;
    throw forbidden('link-expired', detail);
  }
  return [request, await quoteBehind(work, token)];
}

async function lockOpenOrder(work: UnitOfWork, token: string): Promise<PurchaseOrderEntity> {
  const order = (
    await work.lockByIds(PurchaseOrderEntity, [(await orderBehind(work, token)).id])
  )[0] as PurchaseOrderEntity;
  await orderBehind(work, token);
  if (!orderLifecycle.allows('receive', order) || order.underWay) {
    throw forbidden('link-closed', `${order.number} is no longer waiting to be delivered.`);
  }
  if (clock.now() > DateTime.fromISO(order.sent?.at ?? '').plus({ days: DAYS_TO_CONFIRM })) {
    throw forbidden(
      'link-expired',
      `This link worked for ${DAYS_TO_CONFIRM} days. Ask the buyer to mail ${order.number} again.`,
    );
  }
  return order;
}

function showToVendor(request: QuoteRequestEntity, quote: QuoteEntity, companyName: string): VendorsRequest {
  const { number, warehouseName, port, neededBy, replyBy, instructions, assetName, lines } = request;
  const asked = {
    number,
    port: port?.length ? port : warehouseName,
    neededBy,
    replyBy,
    instructions,
    assetName,
    lines,
  };
  return { ...asked, companyName, vendorName: quote.vendorName, quote };
}

@Controller()
export class VendorLinkHandlers {
  @Handles(vendorLinks.openRequest, prepareQuote)
  async openRequest({ token }: Input<Links['openRequest']>, work: UnitOfWork, name: string): Promise<VendorsRequest> {
    return showToVendor(...(await lockOpenRequest(work, token)), name);
  }

  @Handles(vendorLinks.quote, prepareQuote)
  async quote({ token, ...draft }: Input<Links['quote']>, work: UnitOfWork, name: string): Promise<VendorsRequest> {
    const [request, { vendorId }] = await lockOpenRequest(work, token);
    if (!draft.declined && draft.validUntil && draft.validUntil < request.date) {
      throw refused('past-date', `${printedDay(draft.validUntil)} has passed. Give a later day.`, 'validUntil');
    }
    return showToVendor(request, await takeQuote(work, request, { vendorId, enteredBy: null }, draft), name);
  }

  @Handles(vendorLinks.openOrder, prepareOrder)
  async openOrder({ token }: Input<Links['openOrder']>, work: UnitOfWork, name: string): Promise<VendorsOrder> {
    const order = await lockOpenOrder(work, token);
    return { ...order, confirmation: order.standingConfirmation, companyName: name };
  }

  @Handles(vendorLinks.confirm, prepareOrder)
  async confirm(input: Input<Links['confirm']>, work: UnitOfWork, name: string): Promise<VendorsOrder> {
    const { token, deliveryOn, reference = null, remarks = null } = input;
    const order = await lockOpenOrder(work, token);
    if (deliveryOn < order.date) {
      throw refused(
        'before-order',
        `The order is dated ${printedDay(order.date)}. Give that day or a later one.`,
        'deliveryOn',
      );
    }
    order.confirmation = { deliveryOn, reference, remarks, revision: order.revision, at: clock.instant() };
    takeStock(order);
    await saveOrders(work, [order], 'confirmed');
    return { ...order, companyName: name };
  }
}
