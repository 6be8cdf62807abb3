import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { IssueReturnEntity, IssueReturnLineEntity } from './issue-return.entity';
import { IssueReturnHandlers } from './issue-returns.handlers';
import { IssueLineEntity, StockIssueEntity } from './stock-issue.entity';
import { StockIssueHandlers } from './stock-issues.handlers';

@Module({
  imports: [
    DatabaseModule.forFeature({
      entities: [StockIssueEntity, IssueLineEntity, IssueReturnEntity, IssueReturnLineEntity],
    }),
  ],
  controllers: [StockIssueHandlers, IssueReturnHandlers],
})
export class StockIssuesModule {}
