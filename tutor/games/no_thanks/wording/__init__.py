"""Every sentence about No Thanks!, made from facts when it is read."""
