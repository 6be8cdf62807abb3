import { pages, projectImport, type ProjectRow, projects, projectWorkImport, type Vessel } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Day,
  Empty,
  ImportButton,
  ListBar,
  ListPreview,
  NameAndCode,
  NewButton,
  Page,
  useList,
  type View,
} from '@fairlead/web-kit';
import { Construction } from 'lucide-react';
import type { ReactElement } from 'react';
import { ProjectProgress, PROJECTS_PATH, ProjectState } from './project-parts';

const views: View[] = [
  { label: 'All', filters: {} },
  { label: 'Planned or under way', filters: { current: 'true' } },
  { label: 'Variations to decide', filters: { toDecide: 'true' } },
  { label: 'Closed', filters: { status: 'closed' } },
];

const columns: Column<ProjectRow>[] = [
  { header: 'Project', sort: 'number', cell: ({ number, title }) => <NameAndCode name={title} code={number} /> },
  { header: 'Asset', from: 'md', cell: ({ assetName }) => assetName },
  { header: 'Starts', sort: 'startsOn', cell: ({ startsOn }) => <Day date={startsOn} /> },
  { header: 'Ends', from: 'lg', cell: ({ endsOn, closedOn }) => <Day date={closedOn ?? endsOn} /> },
  { header: 'Progress', from: 'lg', cell: (project) => <ProjectProgress {...project} /> },
  { header: 'Status', cell: (project) => <ProjectState {...project} /> },
];

/** Who goes into dock when, and how far has it come? */
export function ProjectsPage(): ReactElement {
  const list = useList(projects.list);
  const adding = (variant?: 'outline'): ReactElement => (
    <NewButton needs="project.write" variant={variant} to={pages.project('new')}>
      New project
    </NewButton>
  );
  return (
    <Page
      title="Dockings and projects"
      actions={
        <>
          <ImportButton kind={projectImport} />
          <ImportButton kind={projectWorkImport} label="Import work" />
          {adding()}
        </>
      }
    >
      <ListBar list={list} views={views} searchLabel="Search title or asset" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.project(id)}
        empty={
          <Empty icon={Construction} title="No projects yet" action={adding('outline')}>
            Gather the work for a docking, ask yards for quotes, and follow its cost against the budget.
          </Empty>
        }
      />
    </Page>
  );
}

export function VesselProjects({ vessel: { assetId } }: { vessel: Vessel }): ReactElement {
  return (
    <ListPreview
      title="Dockings and projects"
      list={projects.list}
      filters={{ withinId: assetId }}
      all={PROJECTS_PATH}
      action={
        <NewButton needs="project.write" size="xs" variant="outline" to={`${pages.project('new')}?assetId=${assetId}`}>
          New project
        </NewButton>
      }
      columns={columns.filter(({ header }) => header !== 'Asset')}
      rowLink={({ id }) => pages.project(id)}
      none="None is planned."
    />
  );
}
