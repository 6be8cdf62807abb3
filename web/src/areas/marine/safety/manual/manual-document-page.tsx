import { Button, HStack, Span, Stack, Text } from '@chakra-ui/react';
import { manual, type ManualContent, type ManualDocument } from '@fairlead/contracts';
import {
  Callout,
  Day,
  DialogButton,
  Facts,
  formatDay,
  Loaded,
  Muted,
  Page,
  Panel,
  Subline,
  useRead,
  useRecordId,
  VerbButton,
  WithAside,
} from '@fairlead/web-kit';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRuleOptions } from '../../../../shared/marine/pickers';
import { downloadDocument } from '../../../../shared/records/document-parts';
import { safetyLists } from '../../../../shared/safety/safety-parts';
import { DistributionForm, RevisionForm } from './manual-forms';
import { RevisionState } from './manual-page';
import { ReadersPanel } from './readers';
import { Timeline } from '../../../../shared/records/timeline';

function Content({ content: { text, file, changes } }: { content: ManualContent }): ReactElement {
  return (
    <Stack gap="3" align="start">
      {changes && <Muted>New in this revision: {changes}</Muted>}
      {text && (
        <Text whiteSpace="pre-wrap" overflowWrap="anywhere" maxW="3xl" lineHeight="tall">
          {text}
        </Text>
      )}
      {file && (
        <Button
          variant="outline"
          maxW="full"
          onClick={() => downloadDocument(file.documentId, file.fileName, file.fileVersion)}
        >
          <Download /> <Span truncate>{file.fileName}</Span>
        </Button>
      )}
    </Stack>
  );
}

function EarlierRevision({ id, revision }: { id: string; revision: number }): ReactElement {
  return (
    <Loaded query={useRead(manual.revision, { id, revision })}>{(content) => <Content content={content} />}</Loaded>
  );
}

function Actions({ document }: { document: ManualDocument }): ReactElement {
  const { name, actions, revision, draft } = document;
  return (
    <>
      {actions.includes('discard') && (
        <VerbButton
          variant="ghost"
          operation={manual.discard}
          record={document}
          label="Discard the draft"
          done="The draft is gone"
          confirm={{ title: 'Discard the draft?', consequence: 'What is written in it is lost.' }}
        />
      )}
      <DialogButton label="Edit" title={name} size="sm" wide offered={actions.includes('edit')}>
        {(close) => <DistributionForm document={document} onDone={close} />}
      </DialogButton>
      <DialogButton
        label={draft ? 'Edit the draft' : 'Write a revision'}
        title={`Revision ${revision + 1}`}
        size="sm"
        wide
        offered={actions.includes('revise')}
      >
        {(close) => <RevisionForm document={document} onDone={close} />}
      </DialogButton>
      {actions.includes('approve') && (
        <VerbButton
          variant="solid"
          operation={manual.approve}
          record={document}
          label="Approve"
          done={`Revision ${revision + 1} is in force`}
          confirm={{
            title: `Approve revision ${revision + 1}?`,
            consequence: 'It comes into force and never changes. Everyone whom it is for must acknowledge it afresh.',
          }}
        />
      )}
    </>
  );
}

function Aside({
  document: { id, rankIds, vessels: carriers, earlier, actions },
}: {
  document: ManualDocument;
}): ReactElement {
  const ranks = useRuleOptions('rank')
    .filter(({ value }) => rankIds.includes(value))
    .map(({ label }) => label);
  return (
    <>
      <Panel>
        <Facts
          facts={{}}
          notes={{
            Ranks: rankIds.length > 0 ? ranks.join(', ') : 'All',
            Vessels: carriers.map(({ name }) => name).join(', ') || (actions.includes('edit') && 'The whole fleet'),
          }}
        />
      </Panel>
      {earlier.length > 0 && (
        <Panel title="Earlier revisions">
          <Stack gap="2">
            {earlier.map(({ revision, approvedOn }) => (
              <HStack key={revision} justify="space-between">
                <DialogButton wide label={`Revision ${revision}`} title={`Revision ${revision}, no longer in force`}>
                  {() => <EarlierRevision id={id} revision={revision} />}
                </DialogButton>
                <Day date={approvedOn} />
              </HStack>
            ))}
          </Stack>
        </Panel>
      )}
      {actions.includes('edit') && <Timeline key={id} id={id} />}
    </>
  );
}

function Body({ document }: { document: ManualDocument }): ReactElement {
  const { id, current, draft, revision } = document;
  return (
    <WithAside aside={<Aside document={document} />}>
      {draft && (
        <Panel title={`Draft of revision ${revision + 1}`}>
          <Stack gap="3">
            <Callout status="warning">
              It is not in force until someone other than {draft.authors.map(({ name }) => name).join(' and ')} approves
              it.
            </Callout>
            <Content content={draft} />
          </Stack>
        </Panel>
      )}
      {current && (
        <Panel title={`Revision ${revision}`}>
          <Stack gap="3">
            <Content content={current} />
            <Subline>
              Approved by {current.approvedBy.name} on {formatDay(current.approvedOn)}
            </Subline>
          </Stack>
        </Panel>
      )}
      {!current && !draft && (
        <Panel>
          <Muted>Write its first revision, as text or as a file.</Muted>
        </Panel>
      )}
      <ReadersPanel documentId={id} />
    </WithAside>
  );
}

export function ManualDocumentPage(): ReactElement {
  const query = useRead(manual.get, { id: useRecordId() });
  const document = query.currentData;
  return (
    <Page
      title={document?.name ?? 'Manual'}
      summary={document?.code}
      back={{ to: safetyLists.manual, label: 'Manual' }}
      status={document && <RevisionState document={document} />}
      actions={document && <Actions document={document} />}
    >
      <Loaded query={query}>{(loaded) => <Body document={loaded} />}</Loaded>
    </Page>
  );
}
