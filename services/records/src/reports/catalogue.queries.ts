import { type CatalogueEntry, lackingFor, type Page, reportCatalogue } from '@fairlead/contracts';
import { type Call, Handles } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { catalogue, filterNamesOf } from './catalogue';

@Controller()
export class CatalogueQueries {
  @Handles(reportCatalogue.list)
  list(_input: unknown, { caller }: Call): Page<CatalogueEntry> {
    const items = catalogue
      .filter((operation) => !lackingFor(operation, caller))
      .map((operation) => {
        const { report, path = '' } = operation;
        return { ...report, id: report.name, path, filters: filterNamesOf(operation) };
      });
    return { items, nextCursor: null, total: items.length };
  }
}
