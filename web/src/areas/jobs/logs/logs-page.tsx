import { jobLogs, pages } from '@fairlead/contracts';
import { DataTable, DatesFilter, Empty, ListBar, NewButton, Page, useList, type View } from '@fairlead/web-kit';
import { NotebookPen } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetFilter } from '../../../shared/assets/asset-parts';
import { logColumn } from './log-parts';
import { MissingDays } from './missing-days';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Drafts', filters: { status: 'draft' } },
  { label: 'To approve', filters: { status: 'submitted' } },
  { label: 'To bill', filters: { unbilled: 'true' } },
  { label: 'Invoiced', filters: { status: 'invoiced' } },
];

/** Which days are still to be written, approved or billed? */
export function LogsPage(): ReactElement {
  const list = useList(jobLogs.list);
  const { assetId, jobId, status, unbilled } = list.filters;
  const write = (
    <NewButton needs="job-log.write" to={assetId ? pages.newJobLog(assetId) : pages.jobLog('new')}>
      Write a log
    </NewButton>
  );
  return (
    <Page title="Job logs" actions={write}>
      {!status && !unbilled && <MissingDays assetId={assetId} jobId={jobId} />}
      <ListBar list={list} views={views} searchLabel="Search vessel or job">
        <DatesFilter list={list} />
        <AssetFilter list={list} name="assetId" />
      </ListBar>
      <DataTable
        list={list}
        columns={Object.values(logColumn)}
        rowLink={({ id }) => pages.jobLog(id)}
        empty={
          <Empty icon={NotebookPen} title="No logs yet" action={write}>
            Each vessel has one a day. Once it is approved, it can be billed.
          </Empty>
        }
      />
    </Page>
  );
}
