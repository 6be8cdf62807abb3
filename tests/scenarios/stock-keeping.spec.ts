// The stories share one product, which their set-up starts.
import './stock-keeping/issues';
import './stock-keeping/reversals';
import './stock-keeping/transfers';
import './stock-keeping/counts';
import './stock-keeping/lots';
import './stock-keeping/balances';
import './stock-keeping/period-lock';
