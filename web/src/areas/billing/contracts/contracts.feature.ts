import { type Feature, route } from '../../../shared/routing/feature';

export const contractsFeature: Feature = {
  help: 'contracts#enter-a-contract',
  routes: [
    route('contracts', () => import('./contracts-page'), 'ContractsPage'),
    route('contracts/new', () => import('./contract-form-pages'), 'NewContractPage'),
    route('contracts/:id', () => import('./contract-page'), 'ContractPage'),
    route('contracts/:id/edit', () => import('./contract-form-pages'), 'EditContractPage'),
    route('contracts/:id/invoice', () => import('./unbilled-page'), 'UnbilledPage', 'contracts#invoice-the-work'),
  ],
  menu: [{ group: 'Billing', order: 10, label: 'Contracts', path: 'contracts', needs: 'contract.read' }],
};
