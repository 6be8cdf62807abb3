import { Box, Grid, Icon, Text } from '@chakra-ui/react';
import { type CatalogueEntry, inWords, type ReportArea, reportCatalogue } from '@fairlead/contracts';
import { Empty, Loaded, Page, Panel, useRead } from '@fairlead/web-kit';
import {
  Boxes,
  ChartColumn,
  type LucideIcon,
  ReceiptText,
  ShieldCheck,
  Ship,
  ShoppingCart,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { defaultReportPath } from '../../shared/reports/default-report-path';
import { SavedReportsPanel } from './saved/saved-reports-panel';

const ICONS: Record<ReportArea, LucideIcon> = {
  purchasing: ShoppingCart,
  inventory: Boxes,
  maintenance: Wrench,
  compliance: ShieldCheck,
  fleet: Ship,
  finance: ReceiptText,
};

/** The areas with as many reports stand side by side. */
const ORDER: ReportArea[] = ['purchasing', 'fleet', 'finance', 'inventory', 'maintenance', 'compliance'];

function Area({ area, reports }: { area: ReportArea; reports: CatalogueEntry[] }): ReactElement {
  return (
    <Panel flush title={inWords(area)} action={<Icon as={ICONS[area]} size="sm" color="fg.muted" />}>
      <Box as="ul" py="1.5">
        {reports.map((report) => (
          <li key={report.name}>
            <Box asChild display="block" px="4" py="2" _hover={{ bg: 'bg.subtle' }}>
              <Link to={defaultReportPath(report)}>
                <Text fontWeight="medium" color="sea.fg">
                  {report.title}
                </Text>
                <Text color="fg.muted" fontSize="xs">
                  {report.question}
                </Text>
              </Link>
            </Box>
          </li>
        ))}
      </Box>
    </Panel>
  );
}

function Areas({ reports }: { reports: CatalogueEntry[] }): ReactElement {
  const areas = ORDER.map((area) => ({ area, reports: reports.filter((report) => report.area === area) }));
  return reports.length > 0 ? (
    <Grid templateColumns="repeat(auto-fill, minmax(min(20rem, 100%), 1fr))" gap="4">
      {areas.map((each) => each.reports.length > 0 && <Area key={each.area} {...each} />)}
    </Grid>
  ) : (
    <Panel flush>
      <Empty icon={ChartColumn} title="No reports for your roles">
        A report opens to those who may see its records. Ask an administrator.
      </Empty>
    </Panel>
  );
}

/** Which report answers my question? */
export function CataloguePage(): ReactElement {
  const catalogue = useRead(reportCatalogue.list, {});
  return (
    <Page title="Reports" summary="Filter any of them, export it, or save it and have it mailed to you.">
      <SavedReportsPanel />
      <Loaded query={catalogue}>{({ items }) => <Areas reports={items} />}</Loaded>
    </Page>
  );
}
