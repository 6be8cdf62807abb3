import { Box, Flex, IconButton, Span, Text } from '@chakra-ui/react';
import { type Asset, assets, pages } from '@fairlead/contracts';
import { formatCount, Loaded, NameAndCode, RecordLink, Status, useRead, withFilters } from '@fairlead/web-kit';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { ASSETS_PATH, AssetStatus } from '../../../shared/assets/asset-parts';

const SHOWN = 100;
/** So few at the top of the register that they are shown unfolded. */
const FEW = 3;

interface BranchProps {
  /** The top of the register when left out. */
  parentId?: string;
  depth?: number;
  none?: ReactNode;
}

/** The assets directly under one. Each is unfolded when asked for, so a large register loads no more than is seen. */
export function AssetBranch({ parentId, depth = 0, none }: BranchProps): ReactNode {
  const filters = parentId ? { parentId } : { top: true };
  const query = useRead(assets.list, { ...filters, active: true, limit: SHOWN });

  return (
    <Loaded query={query}>
      {({ items, total }) =>
        total === 0 ? (
          none
        ) : (
          <>
            <ul>
              {items.map((asset) => (
                <AssetTreeRow key={asset.id} asset={asset} depth={depth} startsOpen={!parentId && total <= FEW} />
              ))}
            </ul>
            {total > SHOWN && (
              <Text px="4" py="2">
                <RecordLink to={withFilters(ASSETS_PATH, filters)}>See all {formatCount(total)}</RecordLink>
              </Text>
            )}
          </>
        )
      }
    </Loaded>
  );
}

function AssetTreeRow({
  asset,
  depth,
  startsOpen,
}: {
  asset: Asset;
  depth: number;
  startsOpen: boolean;
}): ReactElement {
  const { id, code, name, componentCount, openWorkCount, criticality, status, siteName } = asset;
  const [isOpen, setIsOpen] = useState(startsOpen);
  const particulars = [asset.make, asset.model, asset.parentId ? null : siteName].filter(Boolean).join(' · ');

  return (
    <li>
      <Flex
        align="center"
        gap="2"
        minH="9"
        py="1"
        pe="4"
        style={{ paddingInlineStart: `${0.5 + depth * 1.25}rem` }}
        borderBottomWidth="1px"
        borderColor="border.muted"
        _hover={{ bg: 'bg.subtle' }}
      >
        <Box w="6" flexShrink="0">
          {componentCount > 0 && (
            <IconButton
              size="2xs"
              variant="ghost"
              aria-label={`Components of ${name}`}
              aria-expanded={isOpen}
              onClick={() => setIsOpen(!isOpen)}
            >
              {isOpen ? <ChevronDown /> : <ChevronRight />}
            </IconButton>
          )}
        </Box>
        <Box flex="1" minW="0" fontWeight="medium" overflowWrap="anywhere">
          <RecordLink quiet to={pages.asset(id)}>
            <NameAndCode name={name} code={code} />
          </RecordLink>
        </Box>
        <Span hideBelow="md" color="fg.muted" fontSize="xs" maxW="40%" truncate>
          {particulars}
        </Span>
        {criticality === 'critical' && (
          <Span hideBelow="sm">
            <Status tone="waiting">Critical</Status>
          </Span>
        )}
        {status !== 'in-service' && <AssetStatus status={status} />}
        <Span w="14" flexShrink="0" textAlign="end" fontSize="xs">
          {openWorkCount > 0 && (
            <RecordLink to={`${pages.workOrders}?unfinished=true&withinId=${id}`}>{openWorkCount} open</RecordLink>
          )}
        </Span>
      </Flex>
      {isOpen && componentCount > 0 && <AssetBranch parentId={id} depth={depth + 1} />}
    </li>
  );
}
