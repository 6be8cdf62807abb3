import { Badge, Flex, HStack, Span } from '@chakra-ui/react';
import { type ApprovalRule, approvalRules, inWords, MAX_PAGE_SIZE } from '@fairlead/contracts';
import {
  Empty,
  LinkButton,
  Loaded,
  Money,
  Muted,
  Page,
  Panel,
  SideSheet,
  useMay,
  useOpenRow,
  useRead,
} from '@fairlead/web-kit';
import { ArrowRight, GitBranch, Plus } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router';
import { RecordHistory } from '../records/record-history';
import { RuleForm } from './rule-form';

/** Who signs an order of this amount, in this division? */
export function ApprovalMatrixPage(): ReactElement {
  const rules = useRead(approvalRules.list, { limit: MAX_PAGE_SIZE });
  const open = useOpenRow();
  const opened = rules.data?.items.find(({ id, actions }) => id === open.id && actions.includes('edit'));
  const add = useMay()('approval-rule.write') && (
    <LinkButton to={open.linkToNew}>
      <Plus /> New rule
    </LinkButton>
  );

  return (
    <Page
      title="Approval matrix"
      summary="Totals include tax. A division's own rule beats the general one."
      actions={add}
    >
      <Loaded query={rules}>
        {({ items }) =>
          items.length === 0 ? (
            <Panel>
              <Empty icon={GitBranch} title="No rules yet" action={add}>
                No order can be submitted until a rule covers its total. One rule from zero, signed by any approver, is
                enough to start with.
              </Empty>
            </Panel>
          ) : (
            byDivision(items).map((bands) => (
              <Panel key={bands[0]?.divisionId ?? 'general'} title={bands[0]?.divisionName ?? 'General'} flush>
                {bands.map((rule) => (
                  <Band key={rule.id} rule={rule} to={rule.actions.includes('edit') ? open.linkTo(rule) : undefined} />
                ))}
              </Panel>
            ))
          )
        }
      </Loaded>
      {(open.isNew || opened) && (
        <SideSheet key={open.id} title={opened ? 'Approval rule' : 'New approval rule'} onClose={open.close}>
          <RuleForm rule={opened} onDone={open.close} />
          {opened && <RecordHistory id={opened.id} />}
        </SideSheet>
      )}
    </Page>
  );
}

/** The general rules first, then each division's. */
function byDivision(rules: ApprovalRule[]): ApprovalRule[][] {
  const sorted = rules.toSorted((a, b) => (a.divisionName ?? '').localeCompare(b.divisionName ?? ''));
  return [...new Set(sorted.map(({ divisionId }) => divisionId))].map((id) =>
    sorted.filter(({ divisionId }) => divisionId === id),
  );
}

function Band({ rule: { from, to: limit, levels }, to }: { rule: ApprovalRule; to?: string }): ReactElement {
  const content = (
    <>
      <Span w="72" fontWeight="medium">
        <Money amount={from} /> <Muted>{limit ? 'to under' : 'and over'}</Muted> {limit && <Money amount={limit} />}
      </Span>
      <HStack wrap="wrap" gap="1.5">
        {levels.length === 0 && <Muted>Approved on submission</Muted>}
        {levels.map(({ users, role }, level) => (
          <Fragment key={level}>
            {level > 0 && <ArrowRight size={14} aria-label="then" />}
            <Badge size="md" colorPalette="sea" whiteSpace="normal">
              {[...users.map(({ name }) => name), ...(role ? [`Any ${inWords(role).toLowerCase()}`] : [])].join(' or ')}
            </Badge>
          </Fragment>
        ))}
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
