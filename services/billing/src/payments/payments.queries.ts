import { type Input, type Page, type Payment, type PaymentRow, payments, type StoredFile } from '@fairlead/contracts';
import { type Call, filter, Handles, paginate, printForDownload, search, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { keepInReach } from '../books/reach';
import { knownCustomer } from '../customers/customer.entity';
import { addressOf } from '../sending/printed-accounts';
import { BillEntity } from '../vendor-bills/bill.entity';
import { PaymentEntity } from './payment.entity';
import { receiptPrintout } from './receipt-printout';
import { showPayment, showPaymentRow } from './show-payment';

@Controller()
export class PaymentQueries {
  @Handles(payments.list)
  list(input: Input<typeof payments.list>, call: Call): Promise<Page<PaymentRow>> {
    const query = call.db.createQueryBuilder(PaymentEntity, 'payment');
    keepInReach(query, call.caller);
    search(query, input.q, ['payment.number', 'payment.party_name', 'payment.reference']);
    filter(query, {
      "((payment.side = 'receivables') <> payment.refund) = :value": input.direction && input.direction === 'in',
      'payment.status = :value': input.status,
      '(payment.balance > 0) = :value': input.unapplied,
      "payment.side = 'receivables' AND payment.party_id = :value": input.customerId,
      "payment.side = 'payables' AND payment.party_id = :value": input.vendorId,
      'payment.date >= :value': input.from,
      'payment.date <= :value': input.to,
    });
    return paginate(call, query, input, {
      sorts: { date: 'payment.date', number: 'payment.number', party: 'payment.party_name', amount: 'payment.total' },
      toRow: (payment) => showPaymentRow(payment, call.caller),
    });
  }

  @Handles(payments.get)
  async get({ id }: Input<typeof payments.get>, call: Call): Promise<Payment> {
    return showPayment(call, await call.get(PaymentEntity, id));
  }

  @Handles(payments.receipt)
  async receipt({ id }: Input<typeof payments.receipt>, call: Call): Promise<StoredFile> {
    const payment = await showPayment(call, await call.get(PaymentEntity, id));
    const { customerId, partyName, settlements } = payment;
    const address = customerId ? addressOf(await knownCustomer(call, customerId)) : partyName;
    const bills = await select(call.db, BillEntity, {
      id: In(settlements.flatMap(({ other }) => other?.id ?? [])),
    }).getMany();
    const theirNumbers = new Map(bills.map((bill) => [bill.id, bill.vendorNumber]));
    return printForDownload(call, receiptPrintout(payment, address, theirNumbers));
  }
}
