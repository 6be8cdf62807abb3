import { holds, type Permission } from '@fairlead/contracts';
import { useMay, useProfile } from '@fairlead/web-kit';
import {
  Boxes,
  ChartColumn,
  ClipboardList,
  Database,
  LayoutDashboard,
  type LucideIcon,
  RadioTower,
  ReceiptText,
  Settings,
  ShieldCheck,
  Ship,
  ShoppingCart,
  Wrench,
} from 'lucide-react';
import { useMemo } from 'react';

export interface Destination {
  label: string;
  to: string;
  needs?: Permission;
}

export interface Group extends Destination {
  icon: LucideIcon;
  pages: Destination[];
}

const page = (label: string, path: string, needs?: Permission): Destination => ({
  label,
  to: `/dashboard/${path}`,
  needs,
});

const groups: Group[] = [
  {
    label: 'Dashboard',
    to: '/dashboard',
    icon: LayoutDashboard,
    pages: [
      page('Inbox', 'notifications'),
      page('Documents', 'documents', 'document.read'),
      page('Expiry calendar', 'expiry-calendar'),
    ],
  },
  {
    ...page('Masters', 'masters', 'item.read'),
    icon: Database,
    pages: [
      page('Vendors', 'vendors', 'vendor.read'),
      page('Customers', 'customers', 'customer.read'),
      page('Items', 'items', 'item.read'),
      page('Units', 'uom', 'item.read'),
      page('Warehouses', 'warehouses', 'warehouse.read'),
      page('Sites', 'sites', 'asset.read'),
    ],
  },
  {
    ...page('Purchasing', 'purchasing', 'purchase-order.read'),
    icon: ShoppingCart,
    pages: [
      page('Requisitions', 'purchasing/requisitions', 'requisition.read'),
      page('Purchase orders', 'purchasing/purchase-orders', 'purchase-order.read'),
      page('New order', 'create-po', 'purchase-order.write'),
      page('My approvals', 'purchasing/my-approvals', 'purchase-order.approve'),
      page('Reorder', 'purchasing/reorder', 'purchase-order.write'),
      page('Price history', 'purchasing/prices', 'purchase-order.read'),
      page('Delegations', 'purchasing/delegations', 'approval-rule.read'),
    ],
  },
  {
    ...page('Inventory', 'inventory', 'stock.read'),
    icon: Boxes,
    pages: [
      page('Stock by warehouse', 'inventory/stock-by-warehouse', 'stock.read'),
      page('Receive goods', 'inventory/create-grn', 'goods-receipt.post'),
      page('Goods receipts', 'inventory/goods-receipts', 'stock.read'),
      page('Issues', 'inventory/issues', 'stock.read'),
      page('Transfers', 'inventory/transfers', 'stock.read'),
      page('Stock counts', 'inventory/counts', 'stock.read'),
      page('Adjustments', 'inventory/adjustments', 'stock.read'),
      page('Scrap', 'inventory/scrap-management', 'stock.read'),
      page('Scrap approvals', 'inventory/scrap-approvals', 'scrap.approve'),
      page('Lots and serials', 'inventory/lots', 'stock.read'),
      page('Reservations', 'inventory/reservations', 'stock.read'),
      page('Movements', 'inventory/movements', 'stock.read'),
      page('Opening stock', 'inventory/opening-stock', 'stock.read'),
      page('Period lock', 'inventory/settings', 'stock.read'),
    ],
  },
  {
    ...page('Assets', 'assets', 'asset.read'),
    icon: Wrench,
    pages: [
      page('Work orders', 'assets/work-orders?unfinished=true', 'work-order.read'),
      page('Report a defect', 'assets/report-defect', 'defect.report'),
      page('Schedules', 'assets/pm-schedules', 'asset.read'),
      page('Meters', 'assets/meters', 'asset.read'),
      page('Insurance', 'assets/insurance?view=current', 'insurance.read'),
      page('Fitness certificates', 'assets/fitness-certificates?view=current', 'asset.read'),
      page('Asset categories', 'assets/categories', 'asset.write'),
      page('Asset settings', 'assets/settings', 'pm-schedule.write'),
    ],
  },
  {
    ...page('Billing', 'billing', 'invoice.read'),
    icon: ReceiptText,
    pages: [
      page('Contracts', 'contracts', 'contract.read'),
      page('Invoices', 'billing/invoices', 'invoice.read'),
      page('Billing runs', 'billing/runs', 'invoice.read'),
      page('Payments', 'billing/payments', 'payment.read'),
      page('Vendor bills', 'billing/vendor-bills', 'vendor-bill.read'),
      page('Receivables', 'billing/receivables', 'finance.read'),
      page('Payables', 'billing/payables', 'finance.read'),
      page('Revenue', 'billing/revenue', 'finance.read'),
      page('Tax summary', 'billing/tax', 'finance.read'),
      page('Journal', 'billing/journal', 'finance.read'),
      page('Billing settings', 'billing/settings', 'finance.read'),
    ],
  },
  {
    ...page('Compliance', 'compliance', 'vessel.read'),
    icon: ShieldCheck,
    pages: [
      page('Ship certificates', 'ship-certificates?current=true', 'vessel.read'),
      page('Crew documents', 'crew-documents?current=true', 'crew.read'),
      page('Rules', 'marine/rules', 'vessel.read'),
    ],
  },
  {
    ...page('Marine', 'marine', 'vessel.read'),
    icon: Ship,
    pages: [
      page('Vessels', 'vessels', 'vessel.read'),
      page('Crew', 'crew', 'crew.read'),
      page('Certificate matrix', 'cert-matrix', 'crew.read'),
      page('Assignments', 'assignments', 'crew.read'),
      page('Days aboard', 'marine/days-aboard', 'crew.read'),
      page('Permits', 'permits', 'permit.read'),
    ],
  },
  {
    ...page('Jobs', 'jobs', 'job.read'),
    icon: ClipboardList,
    pages: [page('Timeline', 'jobs/timeline', 'job.read'), page('Job logs', 'job-logs', 'job-log.read')],
  },
  {
    ...page('Telemetry', 'telemetry', 'telemetry.read'),
    icon: RadioTower,
    pages: [
      page('Devices', 'telemetry-devices', 'telemetry.read'),
      page('Readings', 'telemetry-readings', 'telemetry.read'),
      page('Alarms', 'telemetry/alarms', 'telemetry.read'),
      page('Alarm rules', 'telemetry/alarm-rules', 'telemetry.read'),
    ],
  },
  { ...page('Reports', 'reports'), icon: ChartColumn, pages: [page('CSV templates', 'csv-templates')] },
  {
    ...page('Admin', 'admin', 'approval-rule.read'),
    icon: Settings,
    pages: [
      page('Users', 'admin/users', 'user.read'),
      page('Roles', 'admin/roles', 'user.read'),
      page('Divisions', 'admin/divisions', 'user.read'),
      page('Approval matrix', 'admin/approval-matrix', 'approval-rule.read'),
      page('Scrap matrix', 'admin/scrap-approval-matrix', 'approval-rule.read'),
      page('Disposal methods', 'admin/disposal-methods', 'approval-rule.read'),
      page('Company', 'admin/company', 'company.read'),
      page('Currencies', 'admin/currencies', 'rate.read'),
      page('Tax rates', 'admin/tax-rates', 'rate.read'),
      page('API keys', 'admin/api-keys', 'api-key.read'),
      page('Audit trail', 'admin/audit-trail', 'audit.read'),
      page('Audit dashboard', 'admin/audit-dashboard', 'audit.read'),
    ],
  },
];

/** The groups and pages that the user may open. A group shows if it or any of its pages may. */
export function useNavigationGroups(): Group[] {
  const may = useMay();
  const isOpen = ({ needs }: Destination): boolean => !needs || may(needs);
  return groups
    .map((group) => ({ ...group, pages: group.pages.filter(isOpen) }))
    .filter((group) => isOpen(group) || group.pages.length > 0);
}

/** Forms that are not in the menu, and that a reason or an expiry may name as its remedy. */
const REMEDIES: [address: RegExp, needs: Permission][] = [
  [/\/crew-documents\/new/, 'crew.write'],
  [/\/ship-certificates\/new/, 'ship-certificate.write'],
  [/\/assignments\/new/, 'assignment.write'],
  [/\/manning$/, 'vessel.write'],
  [/\/fitness-certificates\/(new|.*\?renew)/, 'fitness-certificate.write'],
  [/\/insurance\b.*[?&](re)?new/, 'insurance.write'],
  [/\/documents\/.*\?renew/, 'document.write'],
];

export function isUnder(address: string, { to }: Destination): boolean {
  const folderOf = (path: string): string => `${path.replace(/\?.*/, '')}/`;
  return folderOf(address).startsWith(folderOf(to));
}

/** A record opens to whoever has its list in their menu. */
export function useMayOpen(): (address: string) => boolean {
  const profile = useProfile();
  return useMemo(() => {
    const closed = groups.flatMap(({ pages }) => pages).filter(({ needs }) => needs && !holds(profile, needs));
    const refused = REMEDIES.filter(([, needs]) => !holds(profile, needs));
    return (address) =>
      !closed.some((place) => isUnder(address, place)) && !refused.some(([remedy]) => remedy.test(address));
  }, [profile]);
}
