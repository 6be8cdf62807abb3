import { decimal, type Decimal, plain, sum } from '@fairlead/money';
import { refused } from '@fairlead/service-kit';
import { present } from '../bank/formats/read-statement';
import { dayIn, figureIn, readXml, textOfXml, type XmlElement } from './xml-tree';

export interface UblLine {
  description: string;
  quantity: string;
  net: string;
  taxRate: string;
  /** The number of the order's line, and the codes that either side knows the item by. */
  orderLine?: string;
  itemCodes: string[];
  /** It is a charge or an allowance on the whole invoice. */
  isOverall?: boolean;
}

export interface UblInvoice {
  isCreditNote: boolean;
  /** The vendor's numbers of the invoices that it refers to. */
  earlierNumbers: string[];
  note?: string;
  number: string;
  date: string;
  dueOn?: string;
  currency: string;
  sellerNames: string[];
  sellerTaxNumbers: string[];
  orderNumber?: string;
  lines: UblLine[];
  taxes: { rate: string; tax: string }[];
  total: string;
}

/** For comparing names and numbers, however they are spaced or punctuated. */
export const bare = (text: string | null): string => (text ?? '').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const rateIn = (category: XmlElement | undefined): string => figureIn(category?.text('Percent') ?? '0', 'A tax rate');

function lineOf(line: XmlElement, at: number): UblLine {
  const codes = ['Buyers', 'Sellers', 'Manufacturers'].map((whose) => line.text(`Item/${whose}ItemIdentification/ID`));
  return {
    description: line.text('Item/Name', 'Item/Description') ?? `Line ${at + 1}`,
    quantity: figureIn(line.text('InvoicedQuantity', 'CreditedQuantity'), `The quantity of line ${at + 1}`),
    net: figureIn(line.text('LineExtensionAmount'), `The amount of line ${at + 1}`),
    taxRate: rateIn(line.first('Item/ClassifiedTaxCategory')),
    orderLine: line.text('OrderLineReference/LineID'),
    itemCodes: present(...codes),
  };
}

function overallLineOf(each: XmlElement): UblLine {
  const isCharge = ['true', '1'].includes(each.text('ChargeIndicator') ?? '');
  const amount = decimal(figureIn(each.text('Amount'), 'A charge or an allowance'));
  return {
    description: each.text('AllowanceChargeReason') ?? (isCharge ? 'Charge' : 'Allowance'),
    quantity: '1',
    net: plain(isCharge ? amount : amount.negated()),
    taxRate: rateIn(each.first('TaxCategory')),
    itemCodes: [],
    isOverall: true,
  };
}

/** The type code of a credit note that is written as an invoice. */
const CREDIT_NOTE = '381';

export function readUbl(file: Buffer): UblInvoice {
  const invoice = readXml(textOfXml(file));
  if (invoice.name !== 'Invoice' && invoice.name !== 'CreditNote')
    throw refused('not-ubl', 'This is no UBL invoice. Enter the bill by hand.');

  const seller = (...paths: string[]): string[] =>
    present(
      ...paths.flatMap((path) => invoice.all(`AccountingSupplierParty/Party/${path}`)).map((each) => each.text()),
    );
  const dueOn = invoice.text('DueDate', 'PaymentMeans/PaymentDueDate');
  const taxes = new Map<string, Decimal>();
  for (const each of invoice.all('TaxTotal/TaxSubtotal')) {
    const rate = rateIn(each.first('TaxCategory'));
    taxes.set(rate, sum([taxes.get(rate) ?? '0', figureIn(each.text('TaxAmount'), 'A tax amount')]));
  }
  return {
    isCreditNote: invoice.name === 'CreditNote' || invoice.text('InvoiceTypeCode') === CREDIT_NOTE,
    earlierNumbers: present(...invoice.all('BillingReference/InvoiceDocumentReference/ID').map((each) => each.text())),
    note: invoice.text('Note'),
    number: invoice.text('ID') ?? '',
    date: dayIn(invoice.text('IssueDate'), 'Its date'),
    dueOn: dueOn && dayIn(dueOn, 'Its due date'),
    currency: invoice.text('DocumentCurrencyCode') ?? '',
    sellerNames: seller('PartyLegalEntity/RegistrationName', 'PartyName/Name'),
    sellerTaxNumbers: seller('PartyTaxScheme/CompanyID'),
    orderNumber: invoice.text('OrderReference/ID'),
    lines: [...invoice.all(`${invoice.name}Line`).map(lineOf), ...invoice.all('AllowanceCharge').map(overallLineOf)],
    taxes: [...taxes].map(([rate, tax]) => ({ rate, tax: plain(tax) })),
    total: figureIn(invoice.text('LegalMonetaryTotal/TaxInclusiveAmount'), 'Its total'),
  };
}
