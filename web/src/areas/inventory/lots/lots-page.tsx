import { lots, pages } from '@fairlead/contracts';
import {
  Callout,
  DataTable,
  Empty,
  Facts,
  factsOf,
  LinkButton,
  ListBar,
  Loaded,
  Page,
  RecordLink,
  SideSheet,
  useList,
  useMay,
  useOpenRow,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { movementsOf } from '../../../shared/inventory/stock-columns';
import { MasterFilter } from '../../../shared/masters/master-filter';
import { itemKind, warehouseKind } from '../../../shared/masters/master-kinds';
import { RecordHistory } from '../../../shared/records/record-history';
import { lotColumns } from './lot-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Expired', filters: { state: 'expired' } },
  { label: 'Expiring', filters: { state: 'expiring' } },
  { label: 'Serial numbers', filters: { state: 'serial' } },
];

/** What runs out first, and where is this serial number? */
export function LotsPage(): ReactElement {
  const list = useList(lots.list);
  const open = useOpenRow();
  const mayScrap = useMay()('scrap.write');
  const opened = useRead(lots.get, open.id ? { id: open.id } : undefined);

  return (
    <Page title="Lots and serial numbers">
      <ListBar list={list} views={views} searchLabel="Search number or item">
        {list.filters.itemId && <MasterFilter list={list} kind={itemKind} />}
        <MasterFilter list={list} kind={warehouseKind} />
      </ListBar>
      <DataTable
        list={list}
        columns={lotColumns}
        rowLink={open.linkTo}
        empty={
          <Empty icon={Tags} title="No lots or serial numbers in stock">
            An item that is tracked gets them when it is received. Choose its tracking before it first moves.
          </Empty>
        }
      />
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.number ?? 'Lot'} onClose={open.close}>
          <Loaded query={opened}>
            {(lot) => (
              <>
                {(lot.daysLeft ?? 0) < 0 && Number(lot.onHand) > 0 && (
                  <Callout status="warning">
                    It has expired, so it can only be scrapped or returned to the vendor.{' '}
                    {mayScrap && (
                      <RecordLink underlined to={`${pages.scrapRequest('new')}?lot=${lot.id}`}>
                        Scrap it
                      </RecordLink>
                    )}
                  </Callout>
                )}
                <Facts facts={factsOf(lot, lotColumns.slice(1))} />
                <LinkButton variant="outline" alignSelf="start" flexShrink="0" to={movementsOf(lot)}>
                  Stock card
                </LinkButton>
                <RecordHistory id={lot.id} />
              </>
            )}
          </Loaded>
        </SideSheet>
      )}
    </Page>
  );
}
