import { Box, Checkbox, HStack, Input } from '@chakra-ui/react';
import {
  type Alternative,
  type Asset,
  type AssetSpares,
  holds,
  isLimited,
  pages,
  type Spare,
  spares,
} from '@fairlead/contracts';
import { decimal, plain, sum } from '@fairlead/money';
import {
  type Column,
  DialogButton,
  Facts,
  formatQuantity,
  linkTo,
  Loaded,
  Muted,
  named,
  NoRows,
  Panel,
  Quantity,
  RecordLink,
  RowsTable,
  Status,
  Subline,
  useMay,
  useProfile,
  useRead,
  WithAside,
} from '@fairlead/web-kit';
import { type ReactElement, type ReactNode, useState } from 'react';
import { assetChoice } from '../../../shared/assets/pickers';
import { AskForButton, type Proposal } from '../../../shared/purchasing/ask-for';
import { Goods } from '../../../shared/purchasing/order-lines';
import { Attachments } from '../../../shared/records/attachments';
import { FittedPartsForm } from './fitted-parts-form';

const FILTERED_FROM = 12;

function figure(value: string | null): ReactNode {
  return value === null ? <Muted>Unknown</Muted> : formatQuantity(value);
}

function AlternativeNote({ lead, item }: { lead: string; item: Alternative }): ReactElement {
  return (
    <Subline>
      {lead}{' '}
      <RecordLink underlined to={pages.item(item.itemId)}>
        {item.itemName}
      </RecordLink>{' '}
      ({figure(item.aboard)} aboard, {figure(item.elsewhere)} elsewhere)
    </Subline>
  );
}

function PartCell({ spare }: { spare: Spare }): ReactElement {
  const { position, makerNumber, source, successor, short, equivalents, elsewhere, onOrder, requested } = spare;
  return (
    <>
      <Goods {...spare} />
      <Subline>
        {[position && `Pos. ${position}`, makerNumber, source === 'asset' && 'This asset only']
          .filter(Boolean)
          .join(' · ')}
      </Subline>
      <Box hideFrom="md">
        <Subline>
          {figure(elsewhere)} elsewhere, {figure(onOrder)} on order
          {Number(requested) > 0 && <>, {figure(requested)} asked for</>}
        </Subline>
      </Box>
      {successor && <AlternativeNote lead="Superseded by" item={successor} />}
      {short && equivalents.map((item) => <AlternativeNote key={item.itemId} lead="Or use" item={item} />)}
    </>
  );
}

const columns: Column<Spare>[] = [
  { header: 'Part', cell: (spare) => <PartCell spare={spare} /> },
  {
    header: 'Fitted',
    align: 'end',
    from: 'md',
    cell: ({ quantity, unitCode }) => <Quantity value={quantity} unit={unitCode} />,
  },
  {
    header: 'Aboard',
    align: 'end',
    cell: ({ aboard, minimum, critical, short }) => (
      <>
        {short && minimum ? <Status tone={critical ? 'bad' : 'waiting'}>{figure(aboard)}</Status> : figure(aboard)}
        {minimum && <Subline>{`${critical ? 'Critical, min.' : 'Min.'} ${formatQuantity(minimum)}`}</Subline>}
      </>
    ),
  },
  {
    header: 'Elsewhere',
    from: 'md',
    align: 'end',
    cell: ({ elsewhere, elsewhereIn }) => (
      <>
        {figure(elsewhere)}
        <Subline>{elsewhereIn.join(', ')}</Subline>
      </>
    ),
  },
  {
    header: 'On order',
    from: 'md',
    align: 'end',
    cell: ({ onOrder, requested }) => (
      <>
        {figure(onOrder)}
        {Number(requested) > 0 && <Subline>{figure(requested)} asked for</Subline>}
      </>
    ),
  },
];

/** Of each item: what its minimum lacks after all that is coming, or else as many as are fitted. */
function linesFor(chosen: Spare[]): Proposal['lines'] {
  return [...new Map(chosen.map((spare) => [spare.itemId, spare])).values()].map((spare) => {
    const { itemId, itemCode, itemName, unitCode } = spare.successor ?? spare;
    const lacking = decimal(spare.minimum ?? '0').minus(
      sum([spare.aboard, spare.successor?.aboard, spare.onOrder, spare.requested].map((each) => each ?? '0')),
    );
    const fitted = sum(chosen.filter((each) => each.itemId === spare.itemId).map(({ quantity }) => quantity));
    return { itemId, itemCode, itemName, unitCode, quantity: plain(lacking.greaterThan(0) ? lacking : fitted) };
  });
}

function SparesList({ asset, listed }: { asset: Asset; listed: AssetSpares }): ReactElement {
  const profile = useProfile();
  const [ticked, setTicked] = useState<string[]>([]);
  const [words, setWords] = useState('');
  const { items, store, ownParts, actions } = listed;
  const chosen = items.filter(({ id }) => ticked.includes(id));
  const proposal = {
    warehouse: named(store?.id, store?.name),
    asset: assetChoice(asset),
    note: `Spares for ${asset.name}`,
    lines: linesFor(chosen),
  };
  const shown = items.filter(({ itemName, itemCode, position, makerNumber }) =>
    [itemName, itemCode, position, makerNumber].join(' ').toLowerCase().includes(words.trim().toLowerCase()),
  );

  const ticking: Column<Spare> = {
    header: 'Ask',
    cell: ({ id, itemName }) => (
      <Checkbox.Root
        size="sm"
        checked={ticked.includes(id)}
        onCheckedChange={({ checked }) => setTicked(checked ? [...ticked, id] : ticked.filter((each) => each !== id))}
      >
        <Checkbox.HiddenInput />
        <Checkbox.Control />
        <Checkbox.Label srOnly>Ask for {itemName}</Checkbox.Label>
      </Checkbox.Root>
    ),
  };
  const mayAsk = holds(profile, 'requisition.write') && asset.active;
  const action = (
    <HStack>
      {chosen.length > 0 && (
        <AskForButton proposal={proposal}>
          Ask for {chosen.length === 1 ? 'this part' : `${chosen.length} parts`}
        </AskForButton>
      )}
      <DialogButton
        wide
        label="Own parts"
        title={`What ${asset.name} has beyond its model`}
        offered={actions.includes('edit')}
      >
        {(close) => <FittedPartsForm operation={spares.setOwn} record={listed} parts={ownParts} onDone={close} />}
      </DialogButton>
    </HStack>
  );

  return (
    <Panel flush title="Spares" action={action}>
      {items.length > FILTERED_FROM && (
        <Box p="3" maxW="sm">
          <Input
            type="search"
            aria-label="Find a part"
            placeholder="Find by name, position or number"
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
        </Box>
      )}
      {items.length === 0 ? (
        <NoRows>No part is listed. Give the asset its equipment model, or list parts of its own.</NoRows>
      ) : (
        <RowsTable label="Spares" rows={shown} columns={mayAsk ? [ticking, ...columns] : columns} />
      )}
      {items.length > 0 && isLimited(profile) && (
        <NoRows>Elsewhere counts only the stores that you may see. A buyer sees the rest.</NoRows>
      )}
    </Panel>
  );
}

/** What is it made of, and where can each part be had? */
export function SparesTab({ asset }: { asset: Asset }): ReactElement {
  const { id, modelId, modelName } = asset;
  const seesDocuments = useMay()('document.read');
  const aside = modelId && (
    <>
      <Panel>
        <Facts facts={{ 'Equipment model': linkTo(pages.equipmentModel, modelId, modelName) }} />
      </Panel>
      {seesDocuments && <Attachments recordId={modelId} />}
    </>
  );
  return (
    <WithAside aside={aside}>
      <Loaded query={useRead(spares.ofAsset, { id })}>
        {(listed) => <SparesList asset={asset} listed={listed} />}
      </Loaded>
    </WithAside>
  );
}
