import { Module } from '@nestjs/common';
import { VendorLinkHandlers } from './vendor-links.handlers';

@Module({ controllers: [VendorLinkHandlers] })
export class VendorLinksModule {}
