//! Every format, written and read back, and damaged.
