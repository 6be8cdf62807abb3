/** An invoice as a vendor's system sends it. Each line is a name, a quantity and a net amount, taxed at 21%. */
export function ublInvoice({ number, seller, order = 'NA', lines, freight = 0, total = undefined }) {
  const net = lines.reduce((soFar, [, , amount]) => soFar + amount, freight);
  const tax = (net * 0.21).toFixed(2);
  const category = '<cbc:ID>S</cbc:ID><cbc:Percent>21</cbc:Percent>';
  const charge = `<cac:AllowanceCharge><cbc:ChargeIndicator>true</cbc:ChargeIndicator><cbc:AllowanceChargeReason>Freight</cbc:AllowanceChargeReason>
    <cbc:Amount>${freight}</cbc:Amount><cac:TaxCategory>${category}</cac:TaxCategory></cac:AllowanceCharge>`;
  const rows = lines.map(
    ([name, quantity, amount]) => `<cac:InvoiceLine><cbc:InvoicedQuantity>${quantity}</cbc:InvoicedQuantity>
      <cbc:LineExtensionAmount>${amount}</cbc:LineExtensionAmount>
      <cac:Item><cbc:Name>${name}</cbc:Name><cac:ClassifiedTaxCategory>${category}</cac:ClassifiedTaxCategory></cac:Item></cac:InvoiceLine>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2" xmlns:cac="urn:cac" xmlns:cbc="urn:cbc">
    <cbc:ID>${number}</cbc:ID><cbc:IssueDate>${new Date().toISOString().slice(0, 10)}</cbc:IssueDate>
    <cbc:DocumentCurrencyCode>USD</cbc:DocumentCurrencyCode><cac:OrderReference><cbc:ID>${order}</cbc:ID></cac:OrderReference>
    <cac:AccountingSupplierParty><cac:Party><cac:PartyName><cbc:Name>${seller}</cbc:Name></cac:PartyName></cac:Party></cac:AccountingSupplierParty>
    ${freight ? charge : ''}
    <cac:TaxTotal><cac:TaxSubtotal><cbc:TaxAmount>${tax}</cbc:TaxAmount><cac:TaxCategory>${category}</cac:TaxCategory></cac:TaxSubtotal></cac:TaxTotal>
    <cac:LegalMonetaryTotal><cbc:TaxInclusiveAmount>${total ?? (net + Number(tax)).toFixed(2)}</cbc:TaxInclusiveAmount></cac:LegalMonetaryTotal>
    ${rows.join('')}</Invoice>`;
}

/** `credits` is the vendor's number of the invoice. */
export function ublCreditNote({ credits, ...terms }) {
  const reference = `<cac:BillingReference><cac:InvoiceDocumentReference><cbc:ID>${credits}</cbc:ID></cac:InvoiceDocumentReference></cac:BillingReference>`;
  return ublInvoice(terms)
    .replaceAll('Invoiced', 'Credited')
    .replaceAll('Invoice', 'CreditNote')
    .replace('<cac:AccountingSupplierParty>', `${reference}$&`);
}
