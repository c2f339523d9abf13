// All that a live page needs.

import "./forms.js";
import "./timers.js";
