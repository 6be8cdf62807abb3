import { assetNames, customerNames, identityNames, vendorNames } from '@fairlead/contracts';
import { CopiedNameEntity, renameIn, renameInLines, replicate } from '@fairlead/service-kit';
import { CustomerQuoteEntity } from '../customer-quotes/customer-quote.entity';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { ContractEntity, RateEntity } from './contract.entity';

const names = { into: CopiedNameEntity, touches: ['Contract', 'CustomerQuote', 'Invoice'] } as const;

/** Only what is booked keeps the names of its day. Contracts, drafts and reports use the present ones. */
export const nameReplications = [
  replicate(customerNames, {
    ...names,
    name: 'customer-names',
    afterwards: [
      renameIn(ContractEntity, { by: 'customerId', set: 'partyName' }),
      renameIn(CustomerQuoteEntity, { by: 'customerId', set: 'customerName' }),
      renameIn(InvoiceEntity, { by: 'partyId', set: 'partyName', where: { status: 'draft' } }),
    ],
  }),
  replicate(vendorNames, {
    ...names,
    name: 'vendor-names',
    afterwards: [renameIn(ContractEntity, { by: 'vendorId', set: 'partyName' })],
  }),
  replicate(identityNames, {
    ...names,
    name: 'identity-names',
    afterwards: [
      renameIn(ContractEntity, { by: 'divisionId', set: 'divisionName' }),
      renameIn(CustomerQuoteEntity, { by: 'divisionId', set: 'divisionName' }),
      renameIn(InvoiceEntity, { by: 'divisionId', set: 'divisionName', where: { status: 'draft' } }),
    ],
  }),
  replicate(assetNames, {
    ...names,
    name: 'asset-names',
    afterwards: [renameInLines(ContractEntity, RateEntity, { by: 'assetId', set: 'assetName' })],
  }),
];
