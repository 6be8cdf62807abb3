import { HStack, Text } from '@chakra-ui/react';
import {
  certificateMatrix,
  type CrewDocument,
  crewDocuments,
  type MatrixRow,
  pages,
  SheetFormat,
} from '@fairlead/contracts';
import {
  DayFilter,
  Empty,
  Facts,
  Failed,
  FileButton,
  LinkButton,
  ListBar,
  Loaded,
  LoadingRows,
  Modal,
  Muted,
  Page,
  Pager,
  Panel,
  RecordLink,
  SelectFilter,
  TabButton,
  useList,
  useMay,
  useRead,
} from '@fairlead/web-kit';
import { Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useRuleOptions, VesselFilter } from '../../../shared/marine/pickers';
import { Expires } from '../../../shared/marine/validity-badge';
import { DocumentForm } from './document-form';
import { type MatrixColumn, MatrixGrid } from './matrix-grid';

interface OpenCell {
  row: MatrixRow;
  type: MatrixColumn;
}

function Held({ document, onDone }: { document: CrewDocument; onDone: () => void }): ReactElement {
  const [isCorrecting, setIsCorrecting] = useState(document.basis === 'unknown');
  const { id, crewId, typeId, typeName, actions } = document;
  const mayEdit = actions.includes('edit');
  return (
    <>
      <Facts
        facts={{
          Holds: <RecordLink to={pages.crewDocument(id)}>{typeName}</RecordLink>,
          Expires: <Expires {...document} />,
        }}
      />
      {mayEdit && (
        <HStack gap="1" role="group" aria-label="What to do">
          {[false, true].map((corrects) => (
            <TabButton
              key={String(corrects)}
              chosen={corrects === isCorrecting}
              onClick={() => setIsCorrecting(corrects)}
            >
              {corrects ? 'Correct this one' : 'Add a renewal'}
            </TabButton>
          ))}
        </HStack>
      )}
      {mayEdit && (
        <DocumentForm
          key={String(isCorrecting)}
          crewId={crewId}
          typeId={typeId}
          document={isCorrecting ? document : undefined}
          onDone={onDone}
        />
      )}
    </>
  );
}

function CellDialog({ row, type, onClose }: OpenCell & { onClose: () => void }): ReactElement {
  const id = row.cells[type.code]?.documentId;
  const query = useRead(crewDocuments.get, id ? { id } : undefined);
  const mayWrite = useMay()('crew.write');
  return (
    <Modal wide title={`${row.name}: ${type.name}`} onClose={onClose}>
      {id && <Loaded query={query}>{(document) => <Held document={document} onDone={onClose} />}</Loaded>}
      {!id &&
        (mayWrite ? (
          <DocumentForm crewId={row.id} typeId={type.id} onDone={onClose} />
        ) : (
          <Muted>None is entered.</Muted>
        ))}
    </Modal>
  );
}

/** Who lacks what, today or on any other day? */
export function MatrixPage(): ReactElement {
  const list = useList(certificateMatrix.list);
  const [open, setOpen] = useState<OpenCell>();
  const { data: matrix, problem, retry } = list.query;
  const actions = (
    <>
      {SheetFormat.options.map((as) => (
        <FileButton
          key={as}
          operation={certificateMatrix.export}
          input={{ ...list.filters, as }}
          fileName={`certificate-matrix.${as}`}
        >
          {as === 'csv' ? 'CSV' : 'Excel'}
        </FileButton>
      ))}
      <LinkButton variant="outline" to={pages.requirements}>
        Requirements
      </LinkButton>
    </>
  );
  return (
    <Page title="Certificate matrix" actions={actions}>
      <ListBar list={list} searchLabel="Search name or code">
        <DayFilter list={list} name="asOf" label="As of" />
        <SelectFilter list={list} name="rankId" noun="rank" options={useRuleOptions('rank')} />
        <VesselFilter list={list} />
      </ListBar>
      <Panel flush>
        {problem && <Failed problem={problem} retry={retry} />}
        {!problem && !matrix && <LoadingRows />}
        {!problem && matrix?.total === 0 && (
          <Empty icon={Users} title="Nobody to show">
            Add your crew, or try fewer filters. Each person gets a row here, with what they hold and what they lack.
          </Empty>
        )}
        {!problem && matrix && matrix.total > 0 && (
          <>
            <MatrixGrid matrix={matrix} onOpen={(row, type) => setOpen({ row, type })} />
            <Pager list={list}>
              <Text fontSize="xs" fontWeight="normal" color="fg.muted">
                A cell without colour is not required. Choose any cell to enter its document.
              </Text>
            </Pager>
          </>
        )}
      </Panel>
      {open && <CellDialog {...open} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
