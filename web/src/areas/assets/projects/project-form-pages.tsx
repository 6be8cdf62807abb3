import { pages, type Project, projects } from '@fairlead/contracts';
import {
  type Choice,
  DecimalField,
  FieldRow,
  Form,
  FormButtons,
  FormPage,
  Loaded,
  NoteField,
  TextField,
  textsOf,
  TickField,
  useOperationForm,
  useRead,
  useRecordId,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AssetField } from '../../../shared/assets/pickers';
import { WithAssetFromAddress } from '../form-parts';
import { PROJECTS_PATH } from './project-parts';

function ProjectForm({ project, asset }: { project?: Project; asset?: Choice | null }): ReactElement {
  const navigate = useNavigate();
  const form = useOperationForm({
    operation: project ? projects.update : projects.create,
    posts: project ? undefined : { page: pages.project, change: projects.update },
    record: project,
    values: {
      ...textsOf(project, ['title', 'startsOn', 'endsOn', 'budget', 'note']),
      assetId: asset ?? null,
      outOfService: project?.outOfService ?? true,
    },
    onDone: ({ id }) => navigate(pages.project(id), { replace: true }),
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="title" label="Title" placeholder="Five-year docking" />
        {!project && <AssetField name="assetId" label="Vessel or asset" />}
      </FieldRow>
      <FieldRow>
        <TextField name="startsOn" label="First day" type="date" />
        <TextField name="endsOn" label="Last day" type="date" />
        <DecimalField name="budget" label="Budget" hint="Before tax." />
      </FieldRow>
      <TickField
        name="outOfService"
        label="It takes her out of service"
        hint="On these days she is not ready, and can't be booked."
      />
      <NoteField name="note" label="Note" />
      <FormButtons submit={project ? 'Save' : 'Plan project'} />
    </Form>
  );
}

export function NewProjectPage(): ReactElement {
  return (
    <FormPage title="New project" back={{ to: PROJECTS_PATH, label: 'Dockings and projects' }}>
      <WithAssetFromAddress>{(asset) => <ProjectForm asset={asset} />}</WithAssetFromAddress>
    </FormPage>
  );
}

export function EditProjectPage(): ReactElement {
  const id = useRecordId();
  return (
    <FormPage title="Edit project" back={{ to: pages.project(id), label: 'Back to the project' }}>
      <Loaded query={useRead(projects.get, { id })}>{(project) => <ProjectForm project={project} />}</Loaded>
    </FormPage>
  );
}
