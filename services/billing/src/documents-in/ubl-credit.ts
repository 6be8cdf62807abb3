import { type CreditTerms, type Input, vendorBills } from '@fairlead/contracts';
import { decimal, lineNet, plain } from '@fairlead/money';
import { type Call, type Problem, refused } from '@fairlead/service-kit';
import { BillEntity, type BillLineEntity } from '../vendor-bills/bill.entity';
import { HAS_THE_NUMBER } from '../vendor-bills/entered-again';
import { bare, type UblInvoice, type UblLine } from './read-ubl';

function byHand(cause: string): Problem {
  return refused('credit-note', `${cause} Open the bill that it credits, and record it there.`);
}

/** A vendor may use a number again in another year, so it is the latest before the credit note. */
async function creditedBill(call: Call, { earlierNumbers, date }: UblInvoice, vendorId: string): Promise<BillEntity> {
  const [number] = earlierNumbers;
  if (!number || earlierNumbers.length > 1) throw byHand('This credit note names no invoice, or several.');
  const [found] = await call.db.query<{ id: string }[]>(
    `SELECT id FROM vendor_bills WHERE party_id = $1 AND ${HAS_THE_NUMBER} AND credit_for_id IS NULL AND status <> 'void'
     ORDER BY date > $3, date DESC LIMIT 1`,
    [vendorId, number, date],
  );
  if (found) return call.get(BillEntity, found.id);
  throw refused(
    'unknown-bill',
    `This credits their invoice ${number.slice(0, 100)}, which is not entered. Enter that first.`,
  );
}

/** At the bill's own price it takes goods or work back. At any other it only lowers their price. */
function creditedLine(
  line: UblLine,
  { lines, currency, number }: BillEntity,
): NonNullable<CreditTerms['lines']>[number] {
  const [quantity, amount] = [plain(decimal(line.quantity).abs()), plain(decimal(line.net).abs())];
  const isAtItsPrice = (billed: BillLineEntity): boolean =>
    decimal(lineNet({ ...billed, quantity }, currency))
      .abs()
      .equals(amount);
  const named = lines.filter(({ description }) => bare(description) === bare(line.description));
  const billed = [named, named.filter(isAtItsPrice), lines.filter(isAtItsPrice), lines].find(
    ({ length }) => length === 1,
  )?.[0];
  if (!billed)
    throw byHand(`It is not clear which line of ${number} is credited by "${line.description.slice(0, 100)}".`);
  return { lineId: billed.id, amount, ...(isAtItsPrice(billed) && { quantity }) };
}

/** What someone would type on the bill that the credit note names. */
export async function creditFrom(
  call: Call,
  note: UblInvoice,
  vendorId: string,
): Promise<Input<typeof vendorBills.credit>> {
  const bill = await creditedBill(call, note, vendorId);
  if (note.currency !== bill.currency)
    throw byHand(`This credit note is not in ${bill.currency}, as ${bill.number} is.`);
  const { data, error } = vendorBills.credit.input.safeParse({
    id: bill.id,
    vendorNumber: note.number,
    date: note.date,
    reason: note.note?.replace(/\s+/g, ' ').slice(0, 200) ?? 'From their e-invoice',
    lines: note.lines.filter(({ net }) => Number(net) !== 0).map((line) => creditedLine(line, bill)),
  });
  if (data) return data;
  throw byHand(`This credit note can't be read: ${error.issues[0]?.path.join(' ') ?? ''}.`);
}
