import { aboardDevice } from './aboard/aboard-device.record';
import { approvalRule } from './approvals/approval-rule.record';
import { delegation } from './approvals/delegation.record';
import { assetCategory } from './assets/asset-category.record';
import { assetSettings } from './assets/asset-settings.record';
import { asset } from './assets/asset.record';
import { equipmentModel } from './assets/equipment-model.record';
import { fitnessCertificate } from './assets/fitness-certificate.record';
import { insurancePolicy } from './assets/insurance-policy.record';
import { meterReading } from './assets/meter-reading.record';
import { meter } from './assets/meter.record';
import { modelJob } from './assets/model-job.record';
import { pmSchedule } from './assets/pm-schedule.record';
import { project } from './assets/project.record';
import { site } from './assets/site.record';
import { workOrder } from './assets/work-order.record';
import { billingSettings } from './billing/billing-settings.record';
import { contract } from './billing/contract.record';
import { creditNote } from './billing/credit-note.record';
import { customerQuote } from './billing/customer-quote.record';
import { customer } from './billing/customer.record';
import { invoice } from './billing/invoice.record';
import { journalExport } from './billing/journal-export.record';
import { orderAccount } from './billing/order-account.record';
import { payment } from './billing/payment.record';
import { tariff } from './billing/tariff.record';
import { vendorBill } from './billing/vendor-bill.record';
import { vendorCreditNote } from './billing/vendor-credit-note.record';
import { workOrderBilling } from './billing/work-order-billing.record';
import { bankAccount, bankTransaction } from './books/bank-account.record';
import { budget } from './books/budget.record';
import { journalEntry } from './books/journal-entry.record';
import { ledgerAccount } from './books/ledger-account.record';
import { monthEnd } from './books/month-end.record';
import { apiKey } from './identity/api-key.record';
import { company } from './identity/company.record';
import { currency } from './identity/currency.record';
import { customField } from './identity/custom-field.record';
import { division } from './identity/division.record';
import { exchangeRate } from './identity/exchange-rate.record';
import { role } from './identity/role.record';
import { session } from './identity/session.record';
import { signInAttempt } from './identity/sign-in-attempt.record';
import { taxRate } from './identity/tax-rate.record';
import { user } from './identity/user.record';
import { goodsReceipt } from './inventory/goods-receipt.record';
import { issueReturn } from './inventory/issue-return.record';
import { item } from './inventory/item.record';
import { lot } from './inventory/lot.record';
import { openingStock } from './inventory/opening-stock.record';
import { orderProgress } from './inventory/order-progress.record';
import { reservation } from './inventory/reservation.record';
import { stockAdjustment } from './inventory/stock-adjustment.record';
import { stockCount } from './inventory/stock-count.record';
import { stockIssue } from './inventory/stock-issue.record';
import { stockLevel } from './inventory/stock-level.record';
import { stockReversal } from './inventory/stock-reversal.record';
import { stockSettings } from './inventory/stock-settings.record';
import { stockTransfer } from './inventory/stock-transfer.record';
import { stockValueChange } from './inventory/stock-value-change.record';
import { transferReceipt } from './inventory/transfer-receipt.record';
import { unit } from './inventory/unit.record';
import { vendorReturn } from './inventory/vendor-return.record';
import { warehouse } from './inventory/warehouse.record';
import { workOrderParts } from './inventory/work-order-parts.record';
import { jobLog } from './jobs/job-log.record';
import { job } from './jobs/job.record';
import { signOff } from './proof/sign-off.record';
import { signingLink } from './proof/signing-link.record';
import { assignment } from './marine/assignment.record';
import { certificateRequirement } from './marine/certificate-requirement.record';
import { certificateType } from './marine/certificate-type.record';
import { crewDocument } from './marine/crew-document.record';
import { crewMember } from './marine/crew-member.record';
import { marineRules } from './marine/marine-rules.record';
import { permitType } from './marine/permit-type.record';
import { permit } from './marine/permit.record';
import { rank } from './marine/rank.record';
import { restDay } from './marine/rest-day.record';
import { shipCertificateType } from './marine/ship-certificate-type.record';
import { shipCertificate } from './marine/ship-certificate.record';
import { vessel } from './marine/vessel.record';
import { vettingLink } from './marine/vetting-link.record';
import { pastPrice } from './purchasing/past-price.record';
import { priceList } from './purchasing/price-list.record';
import { purchaseOrder } from './purchasing/purchase-order.record';
import { quoteRequest } from './purchasing/quote-request.record';
import { quoteRule } from './purchasing/quote-rule.record';
import { quote } from './purchasing/quote.record';
import { requisition } from './purchasing/requisition.record';
import { vendor } from './purchasing/vendor.record';
import { calendarFeed } from './records/calendar-feed.record';
import { document } from './records/document.record';
import { fileImport } from './records/file-import.record';
import { listExport } from './records/list-export.record';
import { mail } from './records/mail.record';
import { reminderSetting } from './records/reminder-setting.record';
import { savedView } from './records/saved-view.record';
import { webhook } from './records/webhook.record';
import { savedReport } from './reports/saved-report.record';
import { acknowledgement } from './safety/acknowledgement.record';
import { drillKind } from './safety/drill-kind.record';
import { drill } from './safety/drill.record';
import { filledForm } from './safety/filled-form.record';
import { formTemplate } from './safety/form.record';
import { manualDocument } from './safety/manual-document.record';
import { nonConformity } from './safety/non-conformity.record';
import { riskAssessment } from './safety/risk-assessment.record';
import { safetyAudit } from './safety/safety-audit.record';
import { safetyLesson } from './safety/safety-lesson.record';
import { safetyReport } from './safety/safety-report.record';
import { disposalMethod } from './scrap/disposal-method.record';
import { scrapApprovalRule } from './scrap/scrap-approval-rule.record';
import { scrapRequest } from './scrap/scrap-request.record';
import { writeOff } from './scrap/write-off.record';
import { alarmRule } from './telemetry/alarm-rule.record';
import { alarm } from './telemetry/alarm.record';
import { device } from './telemetry/device.record';
import { retention } from './telemetry/retention.record';
import { unknownDevice } from './telemetry/unknown-device.record';

/** Every type of record. One that is imported comes after those that its rows name. */
export const recordTypes = {
  company,
  division,
  taxRate,
  currency,
  exchangeRate,
  site,
  vendor,
  customer,
  tariff,
  rank,
  certificateType,
  shipCertificateType,
  vessel,
  shipCertificate,
  crewMember,
  crewDocument,
  unit,
  item,
  equipmentModel,
  modelJob,
  assetCategory,
  asset,
  meter,
  meterReading,
  insurancePolicy,
  fitnessCertificate,
  device,
  warehouse,
  stockLevel,
  openingStock,
  disposalMethod,
  pmSchedule,
  user,
  role,
  apiKey,
  session,
  signInAttempt,
  aboardDevice,
  delegation,
  customField,
  requisition,
  priceList,
  pastPrice,
  quoteRequest,
  quote,
  quoteRule,
  purchaseOrder,
  approvalRule,
  goodsReceipt,
  orderProgress,
  vendorReturn,
  stockIssue,
  issueReturn,
  stockTransfer,
  transferReceipt,
  stockAdjustment,
  stockCount,
  stockReversal,
  stockValueChange,
  lot,
  reservation,
  stockSettings,
  scrapRequest,
  writeOff,
  scrapApprovalRule,
  workOrder,
  workOrderParts,
  project,
  assetSettings,
  job,
  jobLog,
  signOff,
  signingLink,
  customerQuote,
  vettingLink,
  contract,
  invoice,
  creditNote,
  payment,
  vendorBill,
  vendorCreditNote,
  journalExport,
  orderAccount,
  workOrderBilling,
  billingSettings,
  ledgerAccount,
  journalEntry,
  monthEnd,
  budget,
  bankAccount,
  bankTransaction,
  marineRules,
  certificateRequirement,
  assignment,
  restDay,
  permitType,
  permit,
  formTemplate,
  filledForm,
  nonConformity,
  safetyAudit,
  safetyReport,
  safetyLesson,
  drillKind,
  drill,
  riskAssessment,
  manualDocument,
  acknowledgement,
  unknownDevice,
  alarmRule,
  alarm,
  retention,
  document,
  savedReport,
  savedView,
  webhook,
  calendarFeed,
  reminderSetting,
  listExport,
  fileImport,
  mail,
};
