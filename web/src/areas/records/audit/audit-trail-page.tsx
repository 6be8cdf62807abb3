import { Button, HStack } from '@chakra-ui/react';
import { audit, serviceNames, type Verification } from '@fairlead/contracts';
import {
  Callout,
  DataTable,
  DatesFilter,
  Empty,
  formatQuantity,
  ListBar,
  notifyOfProblem,
  Page,
  PickerFilter,
  read,
  SelectFilter,
  useList,
  useMay,
  useRead,
  type View,
  wordOptions,
} from '@fairlead/web-kit';
import { ScrollText, ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { anyRecord, anyUser } from '../sources';
import { entryColumns, FLAGS } from './entry-columns';

const views: View[] = [
  { label: 'All', filters: {} },
  ...Object.entries(FLAGS).map(([flag, { label }]) => ({ label, filters: { flag } })),
];

/** Who did what, and when? */
export function AuditTrailPage(): ReactElement {
  const list = useList(audit.list);
  const actions = useRead(audit.actions, {}).data?.items;
  const first = list.query.currentData?.items[0];
  const [verdict, setVerdict] = useState<Verification | 'checking'>();

  async function verify(): Promise<void> {
    setVerdict('checking');
    try {
      setVerdict(await read(audit.verify, {}));
    } catch (error) {
      setVerdict(undefined);
      notifyOfProblem(error);
    }
  }

  return (
    <Page
      title="Audit trail"
      actions={
        <Button variant="outline" loading={verdict === 'checking'} onClick={() => void verify()}>
          <ShieldCheck /> Verify the trail
        </Button>
      }
    >
      {typeof verdict === 'object' && <VerificationResult {...verdict} />}
      <ListBar list={list} views={views} searchLabel="Search records" />
      <HStack wrap="wrap" mb="-2">
        {useMay()('user.read') && (
          <PickerFilter list={list} name="userId" noun="user" source={anyUser} chosen={first?.actor?.name} />
        )}
        <PickerFilter list={list} name="recordId" noun="record" source={anyRecord} chosen={first?.recordLabel} />
        <SelectFilter list={list} name="area" noun="area" options={wordOptions(serviceNames)} />
        <SelectFilter list={list} name="action" noun="action" options={wordOptions(actions)} />
        <DatesFilter list={list} />
      </HStack>
      <DataTable
        list={list}
        columns={entryColumns}
        empty={
          <Empty icon={ScrollText} title="Nothing has happened yet">
            Every change, sign-in, export and download is written here.
          </Empty>
        }
      />
    </Page>
  );
}

function VerificationResult({ checked, lastHash, firstFault }: Verification): ReactElement {
  return firstFault ? (
    <Callout status="error" title="The trail is broken">
      {firstFault.message} The {formatQuantity(checked)} before it are sound. Compare the rest with a backup.
    </Callout>
  ) : (
    <Callout status="success" title="The trail is intact">
      All {formatQuantity(checked)} entries fit the chain. The last one's hash is {lastHash}
    </Callout>
  );
}
