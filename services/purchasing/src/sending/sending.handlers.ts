import { company, type Input, type PurchaseOrder, purchaseOrders, type StoredFile } from '@fairlead/contracts';
import {
  type Call,
  Handles,
  type Mail,
  mailDocument,
  printForDownload,
  refused,
  senderOf,
  typeset,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { assertNothingUnderWay, lockUnamended } from '../purchase-orders/intents';
import { PurchaseOrderEntity } from '../purchase-orders/purchase-order.entity';
import { orderLifecycle } from '../purchase-orders/purchase-order.lifecycle';
import { saveAndShow } from '../purchase-orders/save-order';
import { boundToOrder, linkTo } from '../vendor-links/links';
import { VendorEntity } from '../vendors/vendor.entity';
import { deliveryAddressOf } from './delivery-address';
import { orderPrintout } from './order-printout';

type Sending = Input<typeof purchaseOrders.send>;

type Letter = Mail & { printed: PurchaseOrderEntity };

async function writeLetter({ id, to: given, message, despiteHold }: Sending, call: Call): Promise<Letter> {
  const order = await call.get(PurchaseOrderEntity, id);
  assertNothingUnderWay(order);
  orderLifecycle.assertCan('send', order);
  const vendor = await call.get(VendorEntity, order.vendorId);
  if (vendor.onHold && !despiteHold) {
    const detail = `${vendor.name} is on hold (${vendor.holdReason ?? ''}). Confirm that the order is to go all the same.`;
    throw refused('vendor-on-hold', detail, 'despiteHold');
  }
  const to = given ?? vendor.email;
  if (!to) throw refused('no-address', `${vendor.name} has no e-mail address. Give one.`, 'to');

  const printout = orderPrintout(order, vendor, await deliveryAddressOf(call, order));
  const letterhead = await call.ask(company.letterhead, {});
  const pdf = await typeset(letterhead, printout);
  const { name } = letterhead;
  const sender = senderOf(call.caller);
  const replaces = order.revision > 0 ? ' It replaces every earlier revision.' : '';
  const link = linkTo(call, 'order', order.id, boundToOrder(order, to));
  const paragraphs = [
    `Our purchase order ${printout.number} is attached.${replaces} Please confirm it, with the date of delivery:\n${link}`,
    message,
    [sender?.name, name].filter(Boolean).join('\n'),
  ];
  return {
    to,
    replyTo: sender?.email,
    subject: `Purchase order ${printout.number} from ${name}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
    attachments: [{ filename: pdf.name, content: pdf.bytes.toString('base64'), encoding: 'base64' }],
    printed: order,
  };
}

@Controller()
export class SendingHandlers {
  @Handles(purchaseOrders.pdf)
  async pdf({ id }: Input<typeof purchaseOrders.pdf>, call: Call): Promise<StoredFile> {
    const order = await call.get(PurchaseOrderEntity, id);
    const vendor = await call.get(VendorEntity, order.vendorId);
    return printForDownload(call, orderPrintout(order, vendor, await deliveryAddressOf(call, order)));
  }

  @Handles(purchaseOrders.send, writeLetter)
  async send({ version }: Sending, work: UnitOfWork, letter: Letter): Promise<PurchaseOrder> {
    const order = await lockUnamended(work, letter.printed, version);
    order.sent = { ...(await mailDocument(work, order, letter)), revision: order.revision };
    return saveAndShow(work, order, order.sent.state === 'not-sent' ? 'had-no-mail-server' : 'sent');
  }
}
