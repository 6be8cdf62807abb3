import { type Input, type Invoice, invoices, printedDay, type StoredFile } from '@fairlead/contracts';
import {
  type Call,
  Handles,
  type Mail,
  mailDocument,
  print,
  printedFigure,
  printForDownload,
  refused,
  senderOf,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { knownCustomer } from '../customers/customer.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { assertCan } from '../invoices/invoice.lifecycle';
import { completedParties, presentParties } from '../invoices/parties';
import { showInvoice } from '../invoices/show-invoice';
import { attachment } from './attachment';
import { printAllBacking, printBacking } from './backing';
import { invoicePrintout } from './invoice-printout';
import { toUbl } from './ubl';
import { ublObstacle } from './ubl-obstacles';

type Sending = Input<typeof invoices.send>;

async function writeLetter({ id, to: given, message }: Sending, call: Call): Promise<Mail> {
  const invoice = await call.get(InvoiceEntity, id);
  assertCan('send', invoice);
  const customer = await knownCustomer(call, invoice.partyId);
  const to = given ?? customer.email;
  if (!to) throw refused('no-address', `${customer.name} has no e-mail address. Give one.`, 'to');

  const { baseCurrency } = call.caller.company;
  const parties = await completedParties(call, invoice);
  const [pdf, logs] = await Promise.all([
    print(call, invoicePrintout(invoice, invoice.parties ?? parties, baseCurrency)),
    printAllBacking(call, invoice),
  ]);
  const sender = senderOf(call.caller);
  const { title, label, total, currency, isDebt, dueOn } = invoice;
  const ubl = ublObstacle(invoice, parties)
    ? []
    : [attachment(`${label}.xml`, Buffer.from(toUbl(invoice, parties, baseCurrency)))];

  const withLogs = invoice.logs.length > 0 ? ', with the logs behind it' : '';
  const paragraphs = [
    `Our ${title.toLowerCase()} ${label} for ${currency} ${printedFigure(total)} is attached` +
      `${withLogs}.${isDebt ? ` It is due on ${printedDay(dueOn)}.` : ''}`,
    message,
    [sender?.name, parties.seller.name].filter(Boolean).join('\n'),
  ];
  return {
    to,
    replyTo: sender?.email,
    subject: `${title} ${label} from ${parties.seller.name}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
    attachments: [attachment(pdf.name, pdf.bytes), ...logs, ...ubl],
  };
}

@Controller()
export class SendingHandlers {
  @Handles(invoices.pdf)
  async pdf({ id }: Input<typeof invoices.pdf>, call: Call): Promise<StoredFile> {
    const invoice = await call.get(InvoiceEntity, id);
    const parties = invoice.parties ?? (await presentParties(call, invoice.partyId));
    return printForDownload(call, invoicePrintout(invoice, parties, call.caller.company.baseCurrency));
  }

  @Handles(invoices.backing)
  async backing({ id, part }: Input<typeof invoices.backing>, call: Call): Promise<StoredFile> {
    const file = await printBacking(call, await call.get(InvoiceEntity, id), part);
    if (!file) throw refused('no-backing', 'There is nothing to print: its work has no log and no signature.');
    return call.handOver(file.filename, 'application/pdf', Buffer.from(file.content, 'base64'));
  }

  @Handles(invoices.send, writeLetter)
  async send(input: Sending, work: UnitOfWork, letter: Mail): Promise<Invoice> {
    const invoice = await work.lock(InvoiceEntity, input);
    assertCan('send', invoice);
    invoice.sent = await mailDocument(work, invoice, letter);
    return showInvoice(
      work,
      await work.save(invoice, invoice.sent.state === 'not-sent' ? 'had-no-mail-server' : 'sent'),
    );
  }
}
