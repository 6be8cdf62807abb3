import { type CrewDocument, crewDocuments, type ExpiryBasis, pages } from '@fairlead/contracts';
import {
  Callout,
  Day,
  DialogButton,
  Facts,
  LinkButton,
  Loaded,
  Page,
  Panel,
  RecordLink,
  useRead,
  useRecordId,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Expires, ValidityBadge } from '../../../shared/marine/validity-badge';
import { RecordHistory } from '../../../shared/records/record-history';
import { DocumentForm } from './document-form';

const BASES: Record<ExpiryBasis, string | null> = {
  printed: 'What is printed on it',
  default: "Its type's usual validity",
  endorsed: 'The certificate that it endorses',
  never: null,
  unknown: null,
};

function Actions({ document }: { document: CrewDocument }): ReactElement {
  const { crewId, typeId, typeName } = document;
  return (
    <>
      <VerbButton
        operation={crewDocuments.withdraw}
        record={document}
        variant="ghost"
        label="Withdraw"
        done={`${typeName} withdrawn`}
        confirm={{
          title: `Withdraw ${typeName}?`,
          consequence: 'It no longer counts, and nor does any endorsement of it.',
          reasonLabel: 'Reason',
        }}
      />
      <DialogButton label="Edit" title={typeName} size="sm" wide>
        {(close) => <DocumentForm crewId={crewId} typeId={typeId} document={document} onDone={close} />}
      </DialogButton>
      <LinkButton to={pages.newCrewDocument(crewId, typeId)}>Add a renewal</LinkButton>
    </>
  );
}

function Body({ document }: { document: CrewDocument }): ReactElement {
  const { id, crewId, crewName, issuedOn, endorsesId } = document;
  return (
    <>
      <Panel>
        <Facts
          note={document.note}
          facts={{
            Holder: <RecordLink to={pages.crewMember(crewId)}>{crewName}</RecordLink>,
            Number: document.number,
            'Issued by': document.issuer,
            Flag: document.flag,
            Endorses: endorsesId && (
              <RecordLink to={pages.crewDocument(endorsesId)}>{document.endorsesCode}</RecordLink>
            ),
            'Issued on': issuedOn && <Day date={issuedOn} />,
            Expires: <Expires {...document} />,
            'Expiry from': BASES[document.basis],
          }}
        />
      </Panel>
      {document.concealed ? (
        <Callout status="info">Its number, files and history are personal, and take a permission of their own.</Callout>
      ) : (
        <RecordHistory id={id} />
      )}
    </>
  );
}

export function CrewDocumentPage(): ReactElement {
  const query = useRead(crewDocuments.get, { id: useRecordId() });
  const document = query.currentData;
  return (
    <Page
      title={document?.typeName ?? 'Crew document'}
      back={document && { to: pages.crewMember(document.crewId), label: document.crewName }}
      status={document && <ValidityBadge status={document.status} />}
      actions={document?.actions.includes('edit') && <Actions document={document} />}
    >
      <Loaded query={query}>{(loaded) => <Body document={loaded} />}</Loaded>
    </Page>
  );
}
