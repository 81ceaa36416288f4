"""Facts in, a `Sheet` out. Nothing here reaches the database or knows a request."""
