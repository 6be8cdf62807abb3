import { printedDay } from '@fairlead/contracts';
import {
  type Call,
  forEachApart,
  type Mail,
  print,
  printedFigure,
  queueMail,
  Scheduled,
  topicOf,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { Books } from '../books/books';
import { CustomerEntity } from '../customers/customer.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { IS_OWED } from '../invoices/invoice.lifecycle';
import { presentParties } from '../invoices/parties';
import { readSettings } from '../settings/billing-settings.entity';
import { attachment } from './attachment';
import { invoicePrintout } from './invoice-printout';
import { paymentDetails } from './printed-accounts';

/** However many of the set days have passed since the last reminder, one is sent. */
function dueReminders({ db }: Call, days: number[], today: string): Promise<{ id: string; email: string }[]> {
  return db
    .createQueryBuilder(InvoiceEntity, 'invoice')
    .innerJoin(CustomerEntity, 'customer', 'customer.id = invoice.party_id AND customer.email IS NOT NULL')
    .select(['invoice.id AS id', 'customer.email AS email'])
    .where(IS_OWED)
    .andWhere(
      `EXISTS (SELECT FROM unnest(CAST(:days AS integer[])) AS days
       WHERE invoice.due_on + days <= :today AND invoice.due_on + days > coalesce(invoice.reminded_on, '-infinity'))`,
      { days, today },
    )
    .getRawMany();
}

async function writeReminder(call: Call, invoice: InvoiceEntity, to: string, { baseCurrency }: Books): Promise<Mail> {
  const { label, currency, balance, dueOn } = invoice;
  const present = await presentParties(call, invoice.partyId);
  const pdf = await print(call, invoicePrintout(invoice, invoice.parties ?? present, baseCurrency));
  const paragraphs = [
    `Invoice ${label} was due on ${printedDay(dueOn)}, and ${currency} ${printedFigure(balance)} of it is still open. ` +
      'A copy is attached. If you have paid in the last few days, thank you, and please ignore this.',
    paymentDetails(present.seller) && `Pay to:\n${paymentDetails(present.seller)}`,
    present.seller.name,
  ];
  return {
    to,
    subject: `Reminder: invoice ${label} from ${present.seller.name} is overdue`,
    text: paragraphs.filter(Boolean).join('\n\n'),
    attachments: [attachment(pdf.name, pdf.bytes)],
  };
}

@Controller()
export class OverdueReminders {
  @Scheduled({ name: 'overdue-reminders', every: { hours: 1 } })
  async remind(call: Call): Promise<void> {
    const { remindersOn, reminderDays } = await readSettings(call);
    if (!remindersOn) return;
    const books = await Books.open(call);

    await forEachApart(await dueReminders(call, reminderDays, books.today), async ({ id, email }) => {
      const read = await call.get(InvoiceEntity, id);
      const reminder = await writeReminder(call, read, email, books);
      await call.commit(['Invoice'], async (work) => {
        const invoice = await work.lock(InvoiceEntity, { id });
        // It may have been paid meanwhile. If it is still overdue, the next run finds it.
        if (invoice.version !== read.version || !invoice.isOpen) return;
        await queueMail(work, reminder, { topic: topicOf(invoice, { permission: 'invoice.write' }) });
        invoice.remindedOn = books.today;
        await work.save(invoice, work.settings.mail.smtpUrl ? 'reminded' : 'had-no-mail-server-for-a-reminder');
      });
    });
  }
}
