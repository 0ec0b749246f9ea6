//! Flags, files, streams and exit statuses.
