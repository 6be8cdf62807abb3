export { contractsFeature } from './contracts/contracts.feature';
export { customersFeature } from './customers/customers.feature';
export { hubFeature } from './hub/hub.feature';
export { invoicesFeature } from './invoices/invoices.feature';
export { paymentsFeature } from './payments/payments.feature';
export { reportsFeature } from './reports/reports.feature';
export { settingsFeature } from './settings/settings.feature';
export { vendorBillsFeature } from './vendor-bills/vendor-bills.feature';
