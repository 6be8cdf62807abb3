import { decimal, minorUnitOf, netPrice, plain } from '@fairlead/money';
import XMLBuilder from 'fast-xml-builder';
import type { InvoiceEntity, InvoiceLineEntity, Parties, Party } from '../invoices/invoice.entity';

// UBL fixes the order of elements, which is the order of the keys here. One that is undefined is left out.

const SCHEMAS = 'urn:oasis:names:specification:ubl:schema:xsd';
const VAT = { 'cbc:ID': 'VAT' };
const CREDIT_TRANSFER = '30';

/** UN/ECE Recommendation 20. Any other unit is sent as a plain count. */
const UNIT_CODES = new Map(
  Object.entries({
    h: 'HUR',
    hour: 'HUR',
    day: 'DAY',
    week: 'WEE',
    month: 'MON',
    t: 'TNE',
    kg: 'KGM',
    l: 'LTR',
    m3: 'MTQ',
    m: 'MTR',
  }),
);

function given(text: string | null): string | undefined {
  return text === null || text === '' ? undefined : text;
}

function money(amount: string, currency: string): object {
  return { '@currencyID': currency, '#text': amount };
}

/** A VAT identifier starts with its country. Any other number is a seller's tax registration, or a buyer's legal one. */
function partyOf({ name, address, country, taxNumber }: Party, isSeller: boolean): object {
  const [street, addition, ...rest] = address?.split(/\r?\n/).filter((line) => line.trim()) ?? [];
  const isVatNumber = /^[A-Z]{2}\s?[A-Z\d]{0,2}\d/.test(taxNumber ?? '');
  const registration = taxNumber && {
    'cbc:CompanyID': taxNumber,
    'cac:TaxScheme': isVatNumber ? VAT : { 'cbc:ID': 'TAX' },
  };
  return {
    'cac:Party': {
      'cac:PostalAddress': {
        'cbc:StreetName': street,
        'cbc:AdditionalStreetName': addition,
        'cac:AddressLine': rest.length > 0 ? { 'cbc:Line': rest.join(', ') } : undefined,
        'cac:Country': { 'cbc:IdentificationCode': country },
      },
      'cac:PartyTaxScheme': registration && (isVatNumber || isSeller) ? registration : undefined,
      'cac:PartyLegalEntity': {
        'cbc:RegistrationName': name,
        'cbc:CompanyID': isVatNumber ? undefined : given(taxNumber),
      },
    },
  };
}

/** Standard, exempt or zero-rated. Only the tax breakdown gives the reason for an exemption. */
function categoryOf(rate: string, { taxExemption }: InvoiceEntity, { withReason = false } = {}): object {
  const category = rate !== '0' ? 'S' : taxExemption ? 'E' : 'Z';
  return {
    'cbc:ID': category,
    'cbc:Percent': rate,
    'cbc:TaxExemptionReason': withReason && category === 'E' ? taxExemption : undefined,
    'cac:TaxScheme': VAT,
  };
}

function lineOf(line: InvoiceLineEntity, index: number, invoice: InvoiceEntity): object {
  const { currency, isDebt, pricesIncludeTax } = invoice;
  // The standard knows only net prices, and lets them have any number of decimals.
  const price = pricesIncludeTax ? decimal(line.net).dividedBy(line.quantity).toDecimalPlaces(10) : netPrice(line);
  const unitCode = UNIT_CODES.get(line.unit?.toLowerCase() ?? '') ?? 'C62';
  return {
    'cbc:ID': index + 1,
    [isDebt ? 'cbc:InvoicedQuantity' : 'cbc:CreditedQuantity']: { '@unitCode': unitCode, '#text': line.quantity },
    'cbc:LineExtensionAmount': money(line.net, currency),
    'cac:Item': { 'cbc:Name': line.description, 'cac:ClassifiedTaxCategory': categoryOf(line.taxRate, invoice) },
    'cac:Price': { 'cbc:PriceAmount': money(plain(price), currency) },
  };
}

function taxTotalsOf(invoice: InvoiceEntity, taxCurrency: string | undefined): object[] {
  const { currency, taxes } = invoice;
  const breakdown = {
    'cbc:TaxAmount': money(invoice.tax, currency),
    'cac:TaxSubtotal': taxes.map(({ rate, net, tax }) => ({
      'cbc:TaxableAmount': money(net, currency),
      'cbc:TaxAmount': money(tax, currency),
      'cac:TaxCategory': categoryOf(rate, invoice, { withReason: true }),
    })),
  };
  const inBase = taxCurrency && invoice.taxIn(taxCurrency);
  return inBase ? [breakdown, { 'cbc:TaxAmount': money(inBase, taxCurrency) }] : [breakdown];
}

function paymentMeansOf({ number }: InvoiceEntity, { name, bankAccount, bic }: Parties['seller']): object | undefined {
  if (!bankAccount) return undefined;
  return {
    'cbc:PaymentMeansCode': CREDIT_TRANSFER,
    'cbc:PaymentID': number,
    'cac:PayeeFinancialAccount': {
      'cbc:ID': bankAccount.replaceAll(' ', ''),
      'cbc:Name': name,
      'cac:FinancialInstitutionBranch': bic ? { 'cbc:ID': bic } : undefined,
    },
  };
}

/** Why a document can't be sent under EN 16931, with the remedy. Nothing if it can. */
export function ublObstacle({ currency }: InvoiceEntity, { seller, buyer }: Parties): string | undefined {
  if (minorUnitOf(currency) > 2) return `EN 16931 allows two decimals, and ${currency} has more. Send the PDF.`;
  if (!seller.taxNumber) return "EN 16931 needs the company's tax number. Enter it under Admin > Company.";
  if (!seller.country) return "EN 16931 needs the company's country. Enter it under Billing > Billing settings.";
  return buyer.country ? undefined : `EN 16931 needs the country of ${buyer.name}. Enter it on the customer.`;
}

export function toUbl(invoice: InvoiceEntity, { seller, buyer }: Parties, baseCurrency: string): string {
  const { isDebt, currency, customerReference, creditForNumber, contractNumber } = invoice;
  const type = isDebt ? 'Invoice' : 'CreditNote';
  const reference = (id: string | null): object | undefined => (id ? { 'cbc:ID': id } : undefined);
  const taxCurrency = currency !== baseCurrency && minorUnitOf(baseCurrency) <= 2 ? baseCurrency : undefined;

  const document = {
    '@xmlns': `${SCHEMAS}:${type}-2`,
    '@xmlns:cac': `${SCHEMAS}:CommonAggregateComponents-2`,
    '@xmlns:cbc': `${SCHEMAS}:CommonBasicComponents-2`,
    'cbc:CustomizationID': 'urn:cen.eu:en16931:2017',
    'cbc:ID': invoice.number,
    'cbc:IssueDate': invoice.date,
    'cbc:DueDate': isDebt ? invoice.dueOn : undefined,
    [`cbc:${type}TypeCode`]: isDebt ? '380' : '381',
    'cbc:Note': given(isDebt ? invoice.note : invoice.reason),
    'cbc:DocumentCurrencyCode': currency,
    'cbc:TaxCurrencyCode': taxCurrency,
    'cac:OrderReference': reference(customerReference),
    'cac:BillingReference': creditForNumber
      ? { 'cac:InvoiceDocumentReference': reference(creditForNumber) }
      : undefined,
    'cac:ContractDocumentReference': reference(contractNumber),
    'cac:AccountingSupplierParty': partyOf(seller, true),
    'cac:AccountingCustomerParty': partyOf(buyer, false),
    'cac:PaymentMeans': isDebt ? paymentMeansOf(invoice, seller) : undefined,
    'cac:PaymentTerms': isDebt ? undefined : { 'cbc:Note': `Credited against ${creditForNumber ?? ''}` },
    'cac:TaxTotal': taxTotalsOf(invoice, taxCurrency),
    'cac:LegalMonetaryTotal': {
      'cbc:LineExtensionAmount': money(invoice.net, currency),
      'cbc:TaxExclusiveAmount': money(invoice.net, currency),
      'cbc:TaxInclusiveAmount': money(invoice.total, currency),
      'cbc:PayableAmount': money(invoice.total, currency),
    },
    [`cac:${type}Line`]: invoice.lines.map((line, index) => lineOf(line, index, invoice)),
  };
  const builder = new XMLBuilder({ ignoreAttributes: false, attributeNamePrefix: '@', format: true });
  return builder.build({ '?xml': { '@version': '1.0', '@encoding': 'UTF-8' }, [type]: document });
}
