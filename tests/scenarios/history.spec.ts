// The stories share one product, which their set-up starts.
import './history/work';
import './history/other-histories';
import './history/mapping';
import './history/undoing';
import './history/attaching';
