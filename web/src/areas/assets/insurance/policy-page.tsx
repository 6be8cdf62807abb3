import { Wrap } from '@chakra-ui/react';
import { type Claim, insurancePolicies, inWords, pages, type Policy } from '@fairlead/contracts';
import {
  type Column,
  Day,
  DialogButton,
  Facts,
  Loaded,
  Money,
  NameAndCode,
  NoRows,
  Page,
  Panel,
  RecordLink,
  RowsTable,
  SheetButton,
  Status,
  useRead,
  useRecordId,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { RecordHistory } from '../../../shared/records/record-history';
import { CoverStatus } from '../cover-columns';
import { insuredValueOf, InsuredValuesButton } from './insured-values';
import { ClaimForm, PolicyForm } from './policy-forms';

const TONES = { open: 'waiting', settled: 'good', declined: 'bad' } as const;

export function PolicyPage(): ReactElement {
  const query = useRead(insurancePolicies.get, { id: useRecordId() });
  const policy = query.currentData;
  return (
    <Page
      title={policy ? `Policy ${policy.number}` : 'Policy'}
      back={{ to: pages.insurance, label: 'Insurance' }}
      status={policy && <CoverStatus of={policy} />}
      actions={policy && <PolicyActions key={policy.id} policy={policy} />}
    >
      <Loaded query={query}>{(loaded) => <PolicyBody policy={loaded} />}</Loaded>
    </Page>
  );
}

function PolicyActions({ policy }: { policy: Policy }): ReactElement {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const can = (verb: string): boolean => policy.actions.includes(verb);
  const withdrawing = {
    title: `Withdraw policy ${policy.number}?`,
    consequence: 'It then counts as never having given cover. For one that ended early, edit its last day instead.',
    reasonLabel: 'Reason',
  };
  return (
    <>
      {can('withdraw') && (
        <VerbButton
          operation={insurancePolicies.withdraw}
          record={policy}
          variant="ghost"
          label="Withdraw"
          done="It is withdrawn"
          confirm={withdrawing}
        />
      )}
      <InsuredValuesButton policy={policy} />
      {can('edit') && (
        <SheetButton label="Edit">{(close) => <PolicyForm policy={policy} onDone={close} />}</SheetButton>
      )}
      {can('renew') && (
        <SheetButton label="Renew" variant="solid" startsOpen={search.has('renew')}>
          {() => <PolicyForm renewing policy={policy} onDone={({ id }) => void navigate(pages.insurancePolicy(id))} />}
        </SheetButton>
      )}
    </>
  );
}

function ClaimButton({ policy, claim }: { policy: Policy; claim?: Claim }): ReactElement {
  return (
    <DialogButton wide label={claim ? 'Edit' : 'Record claim'} title="Claim" offered={policy.actions.includes('claim')}>
      {(close) => <ClaimForm policy={policy} claim={claim} onDone={close} />}
    </DialogButton>
  );
}

function PolicyBody({ policy }: { policy: Policy }): ReactElement {
  const { sumInsured, premium, deductible, renewedById, claims } = policy;
  const covered = (
    <Wrap columnGap="4">
      {policy.assets.map(({ id, name }) => {
        const value = insuredValueOf(policy, id);
        return (
          <span key={id}>
            <RecordLink to={pages.asset(id)}>{name}</RecordLink> {value && <Money amount={value} />}
          </span>
        );
      })}
    </Wrap>
  );
  const claimColumns: Column<Claim>[] = [
    { header: 'Claim', cell: ({ description, reference }) => <NameAndCode name={description} code={reference} /> },
    {
      header: 'Asset',
      from: 'md',
      cell: ({ assetId, assetName }) => (
        <RecordLink quiet to={pages.asset(assetId)}>
          {assetName}
        </RecordLink>
      ),
    },
    { header: 'Date', from: 'md', cell: ({ date }) => <Day date={date} /> },
    { header: 'Status', cell: ({ status }) => <Status tone={TONES[status]}>{inWords(status)}</Status> },
    { header: 'Claimed', align: 'end', from: 'sm', cell: ({ claimed }) => <Money amount={claimed} /> },
    { header: 'Paid', align: 'end', from: 'sm', cell: ({ paid }) => <Money amount={paid} /> },
    { header: 'Change', align: 'end', cell: (claim) => <ClaimButton policy={policy} claim={claim} /> },
  ];

  return (
    <>
      <Panel>
        <Facts
          notes={{ Covers: covered, Note: policy.note, 'Why it was withdrawn': policy.reason }}
          facts={{
            Insurer: policy.insurer,
            Kind: inWords(policy.kind),
            'First day': <Day date={policy.startsOn} />,
            'Last day': <Day date={policy.endsOn} />,
            'Sum insured': sumInsured && <Money amount={sumInsured} />,
            Premium: premium && <Money amount={premium} />,
            Deductible: deductible && <Money amount={deductible} />,
            'Renewed by': renewedById && (
              <RecordLink to={pages.insurancePolicy(renewedById)}>The next policy</RecordLink>
            ),
          }}
        />
      </Panel>
      <Panel flush title="Claims" action={<ClaimButton policy={policy} />}>
        {claims.length > 0 ? (
          <RowsTable label="Claims" rows={claims} columns={claimColumns} />
        ) : (
          <NoRows>None has been made.</NoRows>
        )}
      </Panel>
      <RecordHistory id={policy.id} />
    </>
  );
}
