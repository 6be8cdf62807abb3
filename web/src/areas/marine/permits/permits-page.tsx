import { pages, PermitKind, permits } from '@fairlead/contracts';
import {
  DataTable,
  Empty,
  LinkButton,
  ListBar,
  Page,
  SelectFilter,
  useList,
  type View,
  wordOptions,
} from '@fairlead/web-kit';
import { HardHat } from 'lucide-react';
import type { ReactElement } from 'react';
import { NewPermitButton, permitColumns } from '../../../shared/marine/permit-parts';
import { VesselFilter } from '../../../shared/marine/pickers';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Open', filters: { open: 'true' } },
  { label: 'To approve', filters: { status: 'requested' } },
  { label: 'Active', filters: { status: 'active' } },
];

/** What dangerous work is going on, and what waits to be approved? */
export function PermitsPage(): ReactElement {
  const list = useList(permits.list);
  return (
    <Page
      title="Permits to work"
      actions={
        <>
          <LinkButton variant="outline" to={pages.permit('blank')}>
            Print a blank permit
          </LinkButton>
          <NewPermitButton />
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search number or work">
        <SelectFilter list={list} name="kind" noun="kind" options={wordOptions(PermitKind.options)} />
        <VesselFilter list={list} />
      </ListBar>
      <DataTable
        list={list}
        columns={permitColumns}
        rowLink={({ id }) => pages.permit(id)}
        empty={
          <Empty icon={HardHat} title="No permits yet" action={<NewPermitButton variant="outline" />}>
            Enclosed entry, hot work and other dangerous jobs each take a permit, which someone else approves. Port and
            operating licences are among the ship certificates.
          </Empty>
        }
      />
    </Page>
  );
}
