import { formQuestionImport, type FormTemplate, formTemplates, inWords, pages } from '@fairlead/contracts';
import {
  type Column,
  DataTable,
  Empty,
  ImportButton,
  ListBar,
  NameAndCode,
  NewButton,
  Page,
  Status,
  useList,
} from '@fairlead/web-kit';
import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActiveStatus, activeViews } from '../../../../shared/masters/master-register';
import { safetyLists } from '../../../../shared/safety/safety-parts';

export function PublishedState({
  form: { active, publishedVersion, hasChanges },
}: {
  form: FormTemplate;
}): ReactElement {
  if (!active) return <ActiveStatus active={false} />;
  if (publishedVersion === 0) return <Status tone="waiting">Not published</Status>;
  return (
    <Status
      tone={hasChanges ? 'waiting' : 'good'}
    >{`Version ${publishedVersion}${hasChanges ? ', edited' : ''}`}</Status>
  );
}

const columns: Column<FormTemplate>[] = [
  { header: 'Form', sort: 'name', cell: ({ name, code }) => <NameAndCode name={name} code={code} /> },
  { header: 'Due', from: 'sm', cell: ({ due }) => inWords(due) },
  {
    header: 'Questions',
    align: 'end',
    from: 'md',
    cell: ({ questions }) => questions.filter(({ type }) => type !== 'section').length,
  },
  { header: 'Status', cell: (form) => <PublishedState form={form} /> },
];

export function FormsPage(): ReactElement {
  const list = useList(formTemplates.list);
  return (
    <Page
      title="Forms"
      back={{ to: safetyLists.filledForms, label: 'Checklists' }}
      actions={
        <>
          <ImportButton kind={formQuestionImport} />
          <NewButton needs="form.write" to={pages.formTemplate('new')}>
            New form
          </NewButton>
        </>
      }
    >
      <ListBar list={list} views={activeViews} searchLabel="Search code or name" />
      <DataTable
        list={list}
        columns={columns}
        rowLink={({ id }) => pages.formTemplate(id)}
        empty={
          <Empty icon={ClipboardCheck} title="No forms yet">
            Build one from sections and questions, and publish it.
          </Empty>
        }
      />
    </Page>
  );
}
