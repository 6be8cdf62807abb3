import { Badge, Flex, HStack, Span } from '@chakra-ui/react';
import { type ApprovalRule, inWords, type MatrixGap } from '@fairlead/contracts';
import {
  Empty,
  Loaded,
  Money,
  Muted,
  NewButton,
  Page,
  Panel,
  SideSheet,
  Status,
  useMay,
  useOpenRow,
  useRead,
  useReadAll,
  WithAside,
} from '@fairlead/web-kit';
import { ArrowRight, GitBranch } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { type Matrix, orderMatrix, scrapMatrix } from '../../../shared/approvals/matrices';
import { ReassignButton } from '../../../shared/approvals/reassign-button';
import { RecordHistory } from '../../../shared/records/record-history';
import { TrialPanel } from './matrix-trial';
import { RuleForm } from './rule-form';

type Band = ApprovalRule | MatrixGap;

export function ApprovalMatrixPage(): ReactElement {
  return <MatrixPage matrix={orderMatrix} />;
}

export function ScrapMatrixPage(): ReactElement {
  return <MatrixPage matrix={scrapMatrix} />;
}

/** Who signs for this amount, in this division, and where does nobody? */
function MatrixPage({ matrix }: { matrix: Matrix }): ReactElement {
  const { title, measure, document, operations } = matrix;
  const rules = useReadAll(operations.list, {});
  const gaps = useRead(operations.gaps, {}).data?.gaps ?? [];
  const open = useOpenRow();
  const opened = rules.data?.items.find(({ id, actions }) => id === open.id && actions.includes('edit'));
  const mayWrite = useMay()('approval-rule.write');
  const add = (
    <NewButton needs="approval-rule.write" to={open.linkToNew}>
      New rule
    </NewButton>
  );

  function show(items: ApprovalRule[]): ReactElement {
    const divisions = items.toSorted((a, b) => (a.divisionName ?? '').localeCompare(b.divisionName ?? ''));
    const names = new Map([[null, null], ...divisions.map((rule) => [rule.divisionId, rule.divisionName] as const)]);
    return (
      <WithAside aside={<TrialPanel matrix={matrix} />}>
        {[...names].map(([divisionId, name]) => (
          <Panel key={divisionId} title={name ?? 'General'} flush>
            {[...items, ...gaps.map((gap) => ({ ...gap, id: null }))]
              .filter((band) => band.divisionId === divisionId)
              .toSorted((a, b) => Number(a.from) - Number(b.from))
              .map((band) =>
                band.id !== null ? (
                  <BandRow key={band.id} band={band} to={band.actions.includes('edit') ? open.linkTo(band) : undefined}>
                    <Levels rule={band} />
                  </BandRow>
                ) : (
                  <BandRow key={band.from} band={band}>
                    <Status tone="bad">No rule</Status> <Muted>Nothing in this gap can be submitted</Muted>
                  </BandRow>
                ),
              )}
          </Panel>
        ))}
      </WithAside>
    );
  }

  return (
    <Page
      title={title}
      summary={`${measure} A division's own rule beats the general one.`}
      actions={
        <>
          {mayWrite && <ReassignButton matrix={matrix} />}
          {add}
        </>
      }
    >
      <Loaded query={rules}>
        {({ items }) =>
          items.length > 0 ? (
            show(items)
          ) : (
            <Panel>
              <Empty icon={GitBranch} title="No rules yet" action={add}>
                Until a rule covers its amount, {document} can't be submitted. One rule from zero, signed by any
                approver, is enough to start with.
              </Empty>
            </Panel>
          )
        }
      </Loaded>
      {(open.isNew || opened) && (
        <SideSheet key={open.id} title={opened ? 'Approval rule' : 'New approval rule'} onClose={open.close}>
          <RuleForm matrix={matrix} rule={opened} onDone={open.close} />
          {opened && <RecordHistory id={opened.id} />}
        </SideSheet>
      )}
    </Page>
  );
}

function Levels({ rule: { levels } }: { rule: ApprovalRule }): ReactNode {
  if (levels.length === 0) return <Muted>Approved on submission</Muted>;
  return levels.map(({ users, role, overBudget }, level) => (
    <Fragment key={level}>
      {level > 0 && <ArrowRight size={14} aria-label="then" />}
      <Badge size="md" colorPalette="sea" whiteSpace="normal">
        {[...users.map(({ name }) => name), ...(role ? [`Any ${inWords(role).toLowerCase()}`] : [])].join(' or ')}
        {overBudget && ', if over budget'}
      </Badge>
    </Fragment>
  ));
}

function BandRow({ band, to, children }: { band: Band; to?: string; children: ReactNode }): ReactElement {
  const content = (
    <>
      <Span w="64" fontWeight="medium">
        <Money amount={band.from} /> <Muted>{band.to ? 'to under' : 'and over'}</Muted>{' '}
        {band.to && <Money amount={band.to} />}
      </Span>
      <HStack wrap="wrap" gap="1.5">
        {children}
      </HStack>
    </>
  );
  return (
    <Flex
      asChild
      px="4"
      py="2.5"
      gap="2"
      align="center"
      wrap="wrap"
      borderColor="border.muted"
      _notLast={{ borderBottomWidth: '1px' }}
      _hover={to ? { bg: 'bg.subtle' } : undefined}
    >
      {to ? <Link to={to}>{content}</Link> : <div>{content}</div>}
    </Flex>
  );
}
