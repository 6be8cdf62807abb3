// The stories share one product, which their set-up starts.
import './buying/amendments';
import './buying/landed-cost';
import './buying/vendors';
import './buying/sending';
import './buying/quotes';
