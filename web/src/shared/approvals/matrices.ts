import { approvalRules, type MatrixOperations, type Permission, scrapApprovalRules } from '@fairlead/contracts';

/** What the pages need to know of one approval matrix. */
export interface Matrix {
  title: string;
  /** How a document's amount is reckoned. */
  measure: string;
  /** What it routes, with its article. */
  document: string;
  operations: MatrixOperations;
  permission: Permission;
  /** A level can be kept for what goes over its budget. */
  hasBudgets?: boolean;
}

export const orderMatrix: Matrix = {
  title: 'Approval matrix',
  measure: 'Totals include tax and freight.',
  document: 'an order',
  operations: approvalRules,
  permission: 'purchase-order.approve',
  hasBudgets: true,
};

export const scrapMatrix: Matrix = {
  title: 'Scrap approval matrix',
  measure: 'Amounts are book values.',
  document: 'a scrap request',
  operations: scrapApprovalRules,
  permission: 'scrap.approve',
};
