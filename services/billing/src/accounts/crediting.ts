import type { CreditTerms, TaxLine } from '@fairlead/contracts';
import { decimal, lineNet, plain, sum, toAmount } from '@fairlead/money';
import { type Context, type EntityClass, refused, type UnitOfWork } from '@fairlead/service-kit';
import { typedAmount } from '../books/books';
import type { PricedDocumentEntity, PricedLineEntity } from './priced-document.entity';

type Asked = NonNullable<CreditTerms['lines']>[number];

function entityOf<Entity extends object>(record: Entity): EntityClass<Entity> {
  return record.constructor as EntityClass<Entity>;
}

/** Without their lines. */
export function creditNotesOf<Document extends PricedDocumentEntity>(
  { db }: Context,
  document: Document,
): Promise<Document[]> {
  return db
    .createQueryBuilder(entityOf(document), 'note')
    .where('note.credit_for_id = :id', { id: document.id })
    .orderBy('note.id')
    .getMany();
}

export function leftOf(
  line: PricedLineEntity,
  credits: readonly PricedLineEntity[],
): { amount: string; quantity: string } {
  const own = credits.filter(({ creditedLineId }) => creditedLineId === line.id);
  return {
    amount: plain(decimal(line.amount).minus(sum(own.map(({ amount }) => amount)))),
    quantity: plain(decimal(line.quantity).minus(sum(own.map(({ creditedQuantity }) => creditedQuantity ?? '0')))),
  };
}

/** A figure for a deduction is negative, whether or not it was typed so. */
function withSignOf(line: PricedLineEntity, typed: string | undefined, field: string): string | undefined {
  if (typed === undefined) return undefined;
  if (line.sign > 0 && decimal(typed).lessThan(0)) {
    throw refused('negative-credit', 'Enter what is taken back, with no minus.', field);
  }
  return plain(decimal(typed).abs().times(line.sign));
}

/** A quantity takes goods or work back, at their price or for the amount given. An amount alone lowers their price. */
function creditLine<Line extends PricedLineEntity>(
  line: Line,
  earlier: readonly Line[],
  asked: Asked,
  currency: string,
  field: string,
): Line {
  const left = leftOf(line, earlier);
  const exceeds = (figure: string, limit: string): boolean => decimal(figure).abs().greaterThan(decimal(limit).abs());
  const givenAmount = withSignOf(line, asked.amount, `${field}.amount`);
  const quantity = withSignOf(line, asked.quantity, `${field}.quantity`) ?? (givenAmount ? '0' : left.quantity);
  if (exceeds(quantity, left.quantity)) {
    throw refused('over-credit', `Only ${left.quantity} of this line can still be credited.`, `${field}.quantity`);
  }

  const atItsPrice = lineNet({ ...line, quantity }, currency);
  const byQuantity = decimal(quantity).equals(left.quantity) ? left.amount : atItsPrice;
  const amount = givenAmount ? typedAmount(givenAmount, currency, `${field}.amount`) : byQuantity;
  if (exceeds(amount, left.amount)) {
    const detail = `Only ${toAmount(left.amount, currency)} ${currency} of this line can still be credited.`;
    throw refused('over-credit', detail, `${field}.${asked.amount ? 'amount' : 'quantity'}`);
  }

  if (asked.quantity && asked.amount && decimal(amount).isZero()) {
    const detail = 'Nothing would be credited for this quantity. Give an amount, or none for its own price.';
    throw refused('nothing-credited', detail, `${field}.amount`);
  }

  const credit = new (entityOf(line))();
  Object.assign(credit, line, { id: credit.id, creditedLineId: line.id, creditedQuantity: plain(quantity) });
  const keepsItsPrice = !decimal(quantity).isZero() && decimal(amount).equals(atItsPrice);
  const asASum = {
    quantity: String(line.sign),
    unit: null,
    unitPrice: plain(decimal(amount).abs()),
    discountRate: '0',
  };
  return credit.price({ ...line, ...(keepsItsPrice ? { quantity } : asASum) }, currency);
}

/** Each line is held to what is left of it, but a charge that is credited without its deduction can exceed the whole. */
function assertWithin(document: PricedDocumentEntity, notes: readonly PricedDocumentEntity[]): void {
  const { label, total, currency, lines } = document;
  const excess = sum(notes.map((note) => note.total)).minus(total);
  if (excess.lte(0) || lines.every(({ sign }) => sign > 0)) return;
  const detail = `That is ${toAmount(excess, currency)} ${currency} more than is left of ${label}.`;
  throw refused('over-credit', `${detail} Credit its deductions too, or credit less.`, 'lines');
}

function uncredited({ taxes }: PricedDocumentEntity, earlier: readonly PricedDocumentEntity[]): TaxLine[] {
  return taxes.map(({ rate, net, tax }) => {
    const credited = earlier.flatMap((note) => note.taxes).filter((each) => each.rate === rate);
    return {
      rate,
      net: plain(decimal(net).minus(sum(credited.map((each) => each.net)))),
      tax: plain(decimal(tax).minus(sum(credited.map((each) => each.tax)))),
    };
  });
}

/** A credit note with the party, rates and lines of a locked document. With the earlier ones, it never exceeds that. */
export async function draftCreditNote<Document extends PricedDocumentEntity>(
  work: UnitOfWork,
  document: Document,
  terms: CreditTerms,
): Promise<Document> {
  const { id, label, currency, partyId, partyName, divisionId, divisionName, vesselAssetId, pricesIncludeTax } =
    document;
  const { contractId, jobId, jobNumber, assetId, assetName } = document;
  const date = work.dateUpToToday(terms.date);
  if (date < document.date) {
    throw refused('before-invoice', `${label} is of ${document.date}. Give that day or a later one.`, 'date');
  }

  const earlier = await work.lockAll(entityOf(document), 'record.credit_for_id = :id', { id });
  const credits = earlier.flatMap(({ lines }) => lines);
  const asked: Asked[] = terms.lines ?? document.lines.map((line) => ({ lineId: line.id }));
  const lines = asked.flatMap((each, index) => {
    const line = document.lines.find((own) => own.id === each.lineId);
    if (!line) throw refused('unknown-line', `This is not a line of ${label}.`, `lines.${index}.lineId`);
    const credit = creditLine(line, credits, each, currency, `lines.${index}`);
    credits.push(credit);
    return decimal(credit.amount).isZero() ? [] : credit;
  });
  if (lines.length === 0) throw refused('over-credit', `Nothing of this is left to credit on ${label}.`, 'lines');

  const note = Object.assign(new (entityOf(document))(), {
    currency,
    partyId,
    partyName,
    divisionId,
    divisionName,
    vesselAssetId,
    pricesIncludeTax,
    contractId,
    jobId,
    jobNumber,
    assetId,
    assetName,
    creditForId: id,
    creditForNumber: label,
    date,
    dueOn: date,
    reason: terms.reason,
    lines,
  }).addUp(uncredited(document, earlier));
  assertWithin(document, [...earlier, note]);
  return note;
}
