import type { ImportKind, Master } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  Facts,
  factsOf,
  ImportButton,
  LinkButton,
  type List,
  ListBar,
  Loaded,
  NoWrap,
  Page,
  SideSheet,
  Status,
  useList,
  useMay,
  useOpenRow,
  useRead,
  type View,
} from '@fairlead/web-kit';
import { type LucideIcon, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RecordHistory } from '../records/record-history';
import { MasterForm, type MasterKind } from './master-form';

interface RegisterProps<Row extends Master> {
  kind: MasterKind<Row>;
  title: string;
  icon: LucideIcon;
  /** What to say while there are none. */
  introduction: string;
  /** Between the name and the status. */
  columns?: Column<Row>[];
  views?: View[];
  searchLabel?: string;
  filters?: (list: List) => ReactNode;
  importKind?: ImportKind;
  /** For those who may change the records. */
  moreActions?: ReactNode;
  /** For records that come with the product, which have no history until they are changed. */
  shipped?: boolean;
  back?: { to: string; label: string };
  /** Shown under an open record. */
  related?: (row: Row) => ReactNode;
}

export const activeViews: View[] = [
  { label: 'All', filters: {} },
  { label: 'Active', filters: { active: 'true' } },
  { label: 'Deactivated', filters: { active: 'false' } },
];

export function ActiveStatus({ active }: { active: boolean }): ReactElement {
  return <Status tone={active ? 'good' : 'neutral'}>{active ? 'Active' : 'Deactivated'}</Status>;
}

export function MasterRegister<Row extends Master>(props: RegisterProps<Row>): ReactElement {
  const { kind, title, icon, introduction, importKind, related } = props;
  const list = useList(kind.operations.list);
  const open = useOpenRow();
  const opened = useRead(kind.operations.get, open.id ? { id: open.id } : undefined);
  const mayWrite = useMay()(kind.write);

  const columns: Column<Row>[] = [
    { header: 'Code', sort: 'code', cell: ({ code }) => <NoWrap>{code}</NoWrap> },
    { header: 'Name', sort: 'name', cell: ({ name }) => name },
    ...(props.columns ?? []),
    { header: 'Status', from: 'sm', cell: ({ active }) => <ActiveStatus active={active} /> },
  ];
  const actions = mayWrite && (
    <>
      {props.moreActions}
      {importKind && <ImportButton kind={importKind} />}
      <LinkButton to={open.linkToNew}>
        <Plus /> New {kind.noun}
      </LinkButton>
    </>
  );

  return (
    <Page title={title} back={props.back} actions={actions}>
      <ListBar list={list} views={props.views ?? activeViews} searchLabel={props.searchLabel ?? 'Search code or name'}>
        {props.filters?.(list)}
      </ListBar>
      <DataTable
        list={list}
        columns={columns}
        rowLink={open.linkTo}
        empty={
          <Empty
            icon={icon}
            title={`No ${kind.plural ?? `${kind.noun}s`} yet`}
            action={
              mayWrite && (
                <LinkButton variant="outline" to={open.linkToNew}>
                  Add the first
                </LinkButton>
              )
            }
          >
            {introduction}
          </Empty>
        }
      />
      {open.isNew && (
        <SideSheet title={`New ${kind.noun}`} onClose={open.close}>
          <MasterForm kind={kind} onDone={open.close} />
        </SideSheet>
      )}
      {open.id && (
        <SideSheet key={open.id} title={opened.currentData?.name ?? title} onClose={open.close}>
          <Loaded query={opened}>
            {(row) => (
              <>
                {row.actions.includes('edit') ? (
                  <MasterForm kind={kind} row={row} onDone={open.close} />
                ) : (
                  <Facts facts={factsOf(row, columns)} />
                )}
                {related?.(row)}
                {(!props.shipped || row.version > 1) && <RecordHistory id={row.id} />}
              </>
            )}
          </Loaded>
        </SideSheet>
      )}
    </Page>
  );
}
