"""Every sentence about Last One, made from facts when it is read."""
