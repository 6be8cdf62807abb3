import {
  alarms,
  assignments,
  expiries,
  invoices,
  jobLogs,
  pages,
  type Permission,
  permits,
  projects,
  purchaseOrders,
  requisitions,
  scrapRequests,
  type Sent,
  stock,
  vendorBills,
  workOrders,
} from '@fairlead/contracts';
import { addDays, type ListOperation, withFilters } from '@fairlead/web-kit';
import { paths } from '../../shared/billing/paths';
import { SOON_DAYS } from '../../shared/records/expiry-parts';

/** Rows of a list that someone should do something about. */
export interface ActionItem {
  label: string;
  list: ListOperation;
  filters: object;
  /** Where those same rows are shown. */
  to: string;
  /** It concerns whoever holds one of these, and may read the list. */
  forHoldersOf?: Permission[];
  /** Its rows are past their time, and not merely waiting. */
  isLate?: true;
}

type Audience = Pick<ActionItem, 'forHoldersOf' | 'isLate'>;

function rowsOf<Op extends ListOperation>(list: Op, page: string) {
  return (label: string, filters: Sent<Op>, terms: Audience = {}): ActionItem => {
    return { label, list, filters, to: withFilters(page, filters), ...terms };
  };
}

/** A queue is a page of its own, which takes no filter. */
function queueOf(list: ListOperation, label: string, to: string, signer: Permission): ActionItem {
  return { label, list, filters: { waitingOnMe: true }, to, forHoldersOf: [signer] };
}

const orders = rowsOf(purchaseOrders.list, '/dashboard/purchasing/purchase-orders');
const requests = rowsOf(requisitions.list, '/dashboard/purchasing/requisitions');
const balances = rowsOf(stock.balances, '/dashboard/inventory/stock-by-warehouse');
const work = rowsOf(workOrders.list, pages.workOrders);
const dockings = rowsOf(projects.list, '/dashboard/assets/projects');
const alarmsRaised = rowsOf(alarms.list, '/dashboard/telemetry/alarms');
const permitsToWork = rowsOf(permits.list, '/dashboard/permits');
const trips = rowsOf(assignments.list, '/dashboard/assignments');
const logs = rowsOf(jobLogs.list, pages.jobLogs);
const sales = rowsOf(invoices.list, paths.invoices);
const bills = rowsOf(vendorBills.list, paths.bills);
const expiring = rowsOf(expiries.list, pages.expiryCalendar);

const forSigners = (permission: Permission): Audience => ({ forHoldersOf: [permission] });

/** An auditor does none of the work, and looks over all of it. */
const forThoseWho = (...permissions: Permission[]): Audience => ({ forHoldersOf: [...permissions, 'audit.read'] });

const inStores = forThoseWho('purchase-order.write', 'goods-receipt.post');
const inMaintenance = forThoseWho('work-order.write');
const inAccounts = forThoseWho('invoice.write');

export function actionItemsOn(today: string): Record<string, ActionItem[]> {
  return {
    'Waiting on you': [
      queueOf(purchaseOrders.list, 'Orders to approve', '/dashboard/purchasing/my-approvals', 'purchase-order.approve'),
      queueOf(scrapRequests.list, 'Scrap to approve', '/dashboard/inventory/scrap-approvals', 'scrap.approve'),
      logs('Logs to approve', { status: 'submitted' }, forSigners('job-log.approve')),
      bills('Bills to approve', { status: 'pending' }, forSigners('vendor-bill.approve')),
      permitsToWork('Permits to approve', { status: 'requested' }, forSigners('permit.approve')),
      work('Work to approve', { toApprove: true }, forSigners('work-order.approve')),
      dockings('Variations to decide', { toDecide: true }, forSigners('project.approve')),
    ],
    Maintenance: [
      work('Overdue work', { overdue: true }, { ...inMaintenance, isLate: true }),
      work('Work to do', { unfinished: true }, inMaintenance),
      work('Short of parts', { short: true }, forThoseWho('work-order.write', 'purchase-order.write')),
      alarmsRaised('Open alarms', { open: true }, { isLate: true }),
    ],
    Crew: [
      trips('To sign on within a week', { status: 'planned', to: addDays(today, 7) }, forSigners('assignment.sign')),
    ],
    'Purchasing and stores': [
      requests('Requisitions for a buyer', { status: 'open' }, forThoseWho('purchase-order.write')),
      orders('Late orders', { late: true }, { ...inStores, isLate: true }),
      orders('Orders to receive', { receivable: true }, inStores),
      balances('Low stock', { level: 'low' }, inStores),
    ],
    Billing: [
      sales('Overdue invoices', { overdue: true }, { isLate: true }),
      logs('Logs to bill', { unbilled: true }, inAccounts),
      bills('Held bills', { status: 'held' }, forThoseWho('vendor-bill.write', 'purchase-order.write')),
    ],
    Expiries: [
      expiring('Expired', { overdue: true }, { isLate: true }),
      expiring(`Expiring within ${SOON_DAYS} days`, { overdue: false, to: addDays(today, SOON_DAYS) }),
    ],
  };
}
