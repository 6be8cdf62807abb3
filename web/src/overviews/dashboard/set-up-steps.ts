import {
  approvalRules,
  customers,
  disposalMethodImport,
  disposalMethods,
  items,
  type MatrixOperations,
  type OrderStatus,
  purchaseOrders,
  scrapApprovalRules,
  unitImport,
  units,
  vendors,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import { type ListOperation, useProfile, useRead, write } from '@fairlead/web-kit';

export interface Offer {
  label: string;
  /** The notice once it is taken. */
  done: string;
  take: () => Promise<unknown>;
}

export interface Step {
  title: string;
  why: string;
  to: string;
  /** Undefined until its service has answered. */
  isDone: boolean | undefined;
  offer?: Offer;
}

const COMMON_UNITS = `Code,Name,Decimals,Dimension,Size
EA,Each,0,count,1
PAIR,Pair,0,count,2
SET,Set,0,,
BOX,Box,0,,
L,Litre,2,volume,1
M3,Cubic metre,3,volume,1000
KG,Kilogram,3,mass,1
T,Tonne,3,mass,1000
M,Metre,2,length,1
M2,Square metre,2,area,1
H,Hour,2,time,1
DAY,Day,2,time,24`;

/** As one import, so that all of them are added or none. */
const commonUnits: Offer = {
  label: 'Add common units',
  done: 'Twelve common units are added',
  take: () => write(unitImport.upload, {}, { file: new File([COMMON_UNITS], 'Common units.csv') }),
};

const ANY_APPROVER = { from: '0', levels: [{ role: 'approver' }] };

const starterRule: Offer = {
  label: 'Use the starter rule',
  done: 'Any approver now signs any amount',
  take: () => write(approvalRules.create, ANY_APPROVER),
};

const starterScrapRule: Offer = {
  label: 'Use the same for scrap',
  done: 'Any approver now signs any scrap',
  take: () => write(scrapApprovalRules.create, ANY_APPROVER),
};

const COMMON_METHODS = `Code,Name,Needs certificate
SOLD,Sold as scrap,No
RECYCLED,Recycled,No
WASTE,General waste,No
HAZARDOUS,Hazardous waste,Yes`;

const commonMethods: Offer = {
  label: 'Add common methods',
  done: 'Four common disposal methods are added',
  take: () => write(disposalMethodImport.upload, {}, { file: new File([COMMON_METHODS], 'Common methods.csv') }),
};

function useHas(list: ListOperation): boolean | undefined {
  const { data } = useRead(list, { limit: 1 });
  return data && data.total > 0;
}

/** Whether the matrix has a rule under which someone other than this user could sign each level. */
function useHasSigners(matrix: MatrixOperations): boolean | undefined {
  const { id } = useProfile();
  const rules = useRead(matrix.list, { limit: 1 }).data?.items;
  const [rule] = rules ?? [];
  const trial = useRead(matrix.trial, rule && { amount: rule.from, divisionId: rule.divisionId ?? undefined }).data;
  if (!rule) return rules && false;
  return trial?.levels.every(({ people }) => people.some((person) => person.id !== id));
}

function useOrderCount(status?: OrderStatus): number | undefined {
  return useRead(purchaseOrders.list, { limit: 1, status }).data?.total;
}

/** Submitting is refused unless someone can sign, so an order that is past its draft shows that all of it works. */
function useHasSubmitted(): boolean | undefined {
  const [all, drafts, cancelled] = [useOrderCount(), useOrderCount('draft'), useOrderCount('cancelled')];
  return all === undefined || drafts === undefined || cancelled === undefined ? undefined : all > drafts + cancelled;
}

export function useSetUpSteps(): Step[] {
  return [
    {
      title: 'Add units',
      why: 'Each, litre, kilogram, hour',
      to: 'uom',
      isDone: useHas(units.list),
      offer: commonUnits,
    },
    {
      title: 'Set an approval rule',
      why: 'To start with, any approver signs any amount',
      to: 'admin/approval-matrix',
      isDone: useHas(approvalRules.list),
      offer: starterRule,
    },
    {
      title: 'Add an approver',
      why: 'A colleague whom the rule names, since nobody approves their own order',
      to: 'admin/users',
      isDone: useHasSigners(approvalRules),
    },
    { title: 'Add vessels', why: 'With their equipment and papers', to: 'vessels', isDone: useHas(vessels.list) },
    { title: 'Add a warehouse', why: 'Ashore or on board', to: 'warehouses', isDone: useHas(warehouses.list) },
    { title: 'Import items', why: 'What you buy and keep', to: 'items', isDone: useHas(items.list) },
    { title: 'Add vendors', why: 'Whom you buy from', to: 'vendors', isDone: useHas(vendors.list) },
    { title: 'Add customers', why: 'Whom you work for', to: 'customers', isDone: useHas(customers.list) },
    {
      title: 'Set a scrap rule',
      why: 'Who signs when stock is written off',
      to: 'admin/scrap-approval-matrix',
      isDone: useHas(scrapApprovalRules.list),
      offer: starterScrapRule,
    },
    {
      title: 'Add disposal methods',
      why: 'How scrapped goods leave',
      to: 'admin/disposal-methods',
      isDone: useHas(disposalMethods.list),
      offer: commonMethods,
    },
    {
      title: 'Submit an order',
      why: 'It then waits for your approver',
      to: 'create-po',
      isDone: useHasSubmitted(),
    },
  ];
}
