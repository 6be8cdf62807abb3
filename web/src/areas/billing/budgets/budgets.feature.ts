import { type Feature, route } from '../../../shared/routing/feature';

export const budgetsFeature: Feature = {
  help: 'budgets',
  routes: [
    route('billing/budgets', () => import('./budget-pages'), 'BudgetsPage'),
    route('billing/budgets/new', () => import('./budget-form-pages'), 'NewBudgetPage'),
    route('billing/budgets/:id', () => import('./budget-pages'), 'BudgetPage'),
    route('billing/budgets/:id/edit', () => import('./budget-form-pages'), 'ReviseBudgetPage'),
    route('reports/budget', () => import('./standing-pages'), 'BudgetReportPage'),
    route('reports/budget-costs', () => import('./standing-pages'), 'BudgetCostsPage'),
  ],
  menu: [{ group: 'Billing', order: 84, label: 'Budgets', path: 'billing/budgets', needs: 'budget.read' }],
  imports: [
    {
      kind: 'budgets',
      step: 'Going live',
      order: 50,
      path: 'billing/budgets',
      summary: 'By vessel or division, account and month',
    },
  ],
};
