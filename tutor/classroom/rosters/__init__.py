"""Class lists, as schools export them."""
